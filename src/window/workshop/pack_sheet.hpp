#pragma once

#include "window/workshop/workshop_sheet.hpp"

namespace nevasca::window {

/// Every card of the pack, and what can be done with the whole of it.
class PackSheet : public WorkshopSheet {
public:
    explicit PackSheet(Workshop& workshop);

    /// Makes a new card with that picture.
    void takePicture(const OfferedPicture& picture) override;
    QWidget* firstFocus() override { return addCard_; }
    void setCovered(bool covered) override;
    bool escape() override;

protected:
    QString buildForm() override;

private:
    void addEntries();

    QString advice() const;

    io::SharedPack shown_;
    QWidget* addCard_ = nullptr;
    QString nameMistake_;
};

} // namespace nevasca::window
