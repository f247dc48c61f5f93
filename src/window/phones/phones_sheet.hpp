#pragma once

#include "phone/network.hpp"
#include "phone/site.hpp"
#include "ui/sheet.hpp"

namespace nevasca::window {

/// A code for each person to scan, who has joined, and what to try if nobody can.
class PhonesSheet : public ui::Sheet {
public:
    struct Guest {
        rules::Seat seat = 0;
        QString name;
        QString link;
        phone::Site::Presence presence{};
    };

    struct Content {
        std::vector<Guest> guests{};
        std::vector<phone::Adapter> adapters{};
        QHostAddress address{};
        quint16 port = 0;
    };

    struct Orders {
        std::function<void(rules::Seat)> release;
        std::function<void(const QHostAddress&)> moveTo;
        std::function<void()> turnOff;
        std::function<void()> left; ///< however the sheet has gone
    };

    PhonesSheet(Content content, Orders orders);

    void display(Content content);
    void showAdvice();
    void leave() override { orders_.left(); }
    QWidget* firstFocus() override { return play_; }

protected:
    QString build() override;

private:
    QBoxLayout* plotFor(const Guest& guest);
    void addAddresses();
    QString advice() const;

    Content content_;
    Orders orders_;
    bool advises_ = false;
    ui::Button* play_ = nullptr;
};

} // namespace nevasca::window
