#include "app/sheets/settings_sheet.hpp"

#include "app/look/art.hpp"
#include "app/widgets/inputs.hpp"
#include "app/words/languages.hpp"
#include "io/tr.hpp"

#include <QLocale>

namespace nevasca::app {
namespace {

constexpr double settingsTopicWidth = 210;

QRectF settingsRow(int index) { return {44, index * 54.0, 740, 44}; }

QRectF settingsTopic(int index) {
    return {settingsRow(index).topLeft(), QSizeF{settingsTopicWidth - 8, 44}};
}

} // namespace

LanguageChoice::LanguageChoice(Household& household, bool offersSystem)
    : Choice([this](int index) { choose(index); }), household_(household),
      offersSystem_(offersSystem) {
    LanguageChoice::reword();
}

void LanguageChoice::choose(int index) {
    const auto language = static_cast<std::size_t>(index);
    const QString code = language < languages().size() ? languages()[language].code : QString{};
    household_.update([&](storage::Settings& settings) { settings.language = code; });
    useLanguage(code);
}

void LanguageChoice::reword() {
    const QString current = matchLanguage({QLocale{}.name()});
    QStringList names;
    qsizetype chosen = 0;
    for (const Language& language : languages()) {
        chosen = language.code == current ? names.size() : chosen;
        names << language.name;
    }
    if (offersSystem_) {
        const bool follows = household_.settings().language.isEmpty() &&
                             current == matchLanguage(QLocale::system().uiLanguages() << "en");
        chosen = follows ? names.size() : chosen;
        names << Tr::tr("System");
    }
    set(Tr::tr("Language"), names, static_cast<int>(chosen));
}

SettingsSheet::SettingsSheet(Household& household)
    : Form({}, {784, 372}), household_(household), language_(addTopic(settingsTopic(0))),
      volumeLabel_(addTopic(settingsTopic(6))) {
    int iconRow = 0;
    for (const QString icon : {"language", "speed", "motion", "text", "screen", "mute", "volume"}) {
        body().add<Picture>({0, settingsRow(iconRow++).top() + 7, 30, 30}, artFile("icons/" + icon),
                            0);
    }
    const auto addSwitch = [this](int row, bool storage::Settings::* field,
                                  const std::function<QString()>& topic) {
        addQuestion(
            settingsRow(row), settingsTopicWidth,
            [=, this] { return offOrOn(topic(), household_.settings().*field); },
            [=, this](int on) {
                household_.update([=](storage::Settings& settings) { settings.*field = on == 1; });
            });
    };
    body().add<LanguageChoice>(settingsRow(0).adjusted(settingsTopicWidth, 0, 0, 0), household,
                               true);
    addQuestion(
        settingsRow(1), settingsTopicWidth,
        [this] {
            return Question{
                Tr::tr("Speed"),
                {Tr::tr("Slow"), Tr::tr("Normal", "speed"), Tr::tr("Fast"), Tr::tr("Instant")},
                static_cast<int>(household_.settings().speed)};
        },
        [this](int speed) {
            household_.update([=](storage::Settings& settings) {
                settings.speed = static_cast<storage::Speed>(speed);
            });
        });
    addSwitch(2, &storage::Settings::reducedMotion, [] { return Tr::tr("Reduced motion"); });
    addSwitch(3, &storage::Settings::largerText, [] { return Tr::tr("Larger text"); });
    addSwitch(4, &storage::Settings::fullScreen, [] { return Tr::tr("Full screen"); });
    addSwitch(5, &storage::Settings::muted, [] { return Tr::tr("Mute"); });

    volume_ = body().add<Slider>(settingsRow(6).adjusted(settingsTopicWidth, 0, 0, 0), 100);
    volume_->setValue(household.settings().volume);
    volume_->setSingleStep(5);
    volumeRest_.setSingleShot(true);
    volumeRest_.setInterval(200);
    connect(volume_, &QSlider::valueChanged, &volumeRest_, qOverload<>(&QTimer::start));
    connect(&volumeRest_, &QTimer::timeout, this, [this] {
        storeVolume();
        household_.speaker().play(Sound::Dice);
    });
    SettingsSheet::reword();
}

void SettingsSheet::storeVolume() {
    if (const int volume = volume_->value(); volume != household_.settings().volume) {
        household_.update([=](storage::Settings& settings) { settings.volume = volume; });
    }
}

void SettingsSheet::reword() {
    Form::reword();
    setTitle(Tr::tr("Settings"));
    language_->setLine(Tr::tr("Language"));
    volumeLabel_->setLine(Tr::tr("Volume"));
    volume_->setAccessibleName(Tr::tr("Volume"));
}

} // namespace nevasca::app
