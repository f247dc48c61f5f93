#include "window/settings/settings_sheet.hpp"

#include "ui/inputs.hpp"
#include "words/contexts.hpp"
#include "words/languages.hpp"

#include <QLocale>

namespace nevasca::window {

using storage::Settings;

ui::Question languageQuestion() {
    ui::Question question{MenuText::tr("Language")};
    for (const words::Language& language : words::languages()) {
        if (language.code == words::currentLanguage()) {
            question.chosen = static_cast<int>(question.options.size());
        }
        question.options << language.name;
    }
    return question;
}

void chooseLanguage(Preferences& preferences, int index) {
    const QString code =
        index < std::ssize(words::languages()) ? words::languages()[index].code : QString{};
    preferences.set(&Settings::language, code);
    words::useLanguage(code);
}

SettingsSheet::SettingsSheet(Preferences& preferences)
    : Form({900, 0}), preferences_(preferences), volume_(preferences.get().volume) {
    volumeRest_.setSingleShot(true);
    volumeRest_.setInterval(200);
    connect(&volumeRest_, &QTimer::timeout, this, [this] {
        storeVolume();
        preferences_.speaker().play("dice");
    });
    connect(&preferences, &Preferences::changed, this, &SettingsSheet::refresh);
}

QString SettingsSheet::buildForm() {
    QGridLayout& rows = *addRows(body());
    const auto addSwitch = [&](const QString& icon, bool Settings::* field,
                               const ui::Question& question, int whenSet = 1) {
        addQuestion(
            rows, "icons/" + icon,
            [=, this] {
                return ui::Question{question.topic, question.options,
                                    preferences_.get().*field ? whenSet : 1 - whenSet};
            },
            [=, this](int index) { preferences_.set(field, index == whenSet); });
    };
    addQuestion(
        rows, "icons/language",
        [this] {
            ui::Question question = languageQuestion();
            if (preferences_.get().language.isEmpty() &&
                words::currentLanguage() ==
                    words::matchLanguage(QLocale::system().uiLanguages() << "en")) {
                question.chosen = static_cast<int>(question.options.size());
            }
            //: Follow the computer's language
            question.options << MenuText::tr("System");
            return question;
        },
        [this](int index) { chooseLanguage(preferences_, index); });
    addQuestion(
        rows, "icons/speed",
        [this] {
            return ui::Question{MenuText::tr("Speed"),
                                {MenuText::tr("Slow"), MenuText::tr("Normal", "speed"),
                                 MenuText::tr("Fast"), MenuText::tr("Instant")},
                                static_cast<int>(preferences_.get().speed)};
        },
        [this](int speed) {
            preferences_.set(&Settings::speed, static_cast<storage::Speed>(speed));
        });
    addSwitch("dice", &Settings::diceRollThemselves,
              {MenuText::tr("Dice"),
               //: The players click to throw the dice
               {MenuText::tr("We throw them"), MenuText::tr("They roll themselves")}});
    addSwitch("motion", &Settings::reducedMotion, ui::yesOrNo(MenuText::tr("Reduced motion")));
    addSwitch("text", &Settings::largerText, ui::yesOrNo(MenuText::tr("Larger text")));
    addSwitch("screen", &Settings::fullScreen, ui::yesOrNo(MenuText::tr("Full screen")));
    addSwitch("mute", &Settings::muted,
              {MenuText::tr("Sound"), {MenuText::tr("Off", "sound"), MenuText::tr("On", "sound")}},
              0);

    auto* slider = new ui::Slider{100};
    slider->setAccessibleName(MenuText::tr("Volume"));
    slider->setValue(volume_);
    slider->setSingleStep(5);
    connect(slider, &QSlider::valueChanged, this, [this](int volume) {
        volume_ = volume;
        volumeRest_.start();
    });
    addRow(rows, "icons/volume", slider->accessibleName(), slider);
    return MenuText::tr("Settings");
}

} // namespace nevasca::window
