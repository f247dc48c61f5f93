#pragma once

#include "ui/form.hpp"
#include "window/waiting/waiting.hpp"

#include <nevasca/bots/simulation.hpp>
#include <nevasca/io/card_pack.hpp>

namespace nevasca::window {

/// Computer players try a pack and the base pack, and the two are charted side by side.
class TrialSheet : public ui::Form {
public:
    explicit TrialSheet(io::SharedPack pack);
    void leave() override { waiting_.cancel(); }

protected:
    QString buildForm() override;

private:
    struct Results {
        bots::Statistics own;
        bots::Statistics base;
    };
    /// A measure of both packs. A card that one of them lacks has none there.
    struct Row {
        QString name;
        std::optional<double> own;
        std::optional<double> base;
    };

    /// In Normal mode, unless the pack has too little weather for it.
    rules::Setup setupFor(int players) const;
    void start();
    void addCharts();
    std::vector<Row> cardUses() const;
    /// A full bar stands for `most`, or with 0 for the largest value.
    void addChart(QBoxLayout& parent, const QString& title, const std::vector<Row>& rows,
                  double most, QString (*format)(double), int columns = 1);

    io::SharedPack pack_;
    int players_ = rules::minPlayers;
    std::optional<Results> results_;
    Waiting waiting_{*this};
};

} // namespace nevasca::window
