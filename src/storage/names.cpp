#include "storage/names.hpp"

#include <nevasca/io/match.hpp>

#include <algorithm>
#include <array>

namespace nevasca::storage {
namespace {

bool isInvisible(char32_t character) {
    // Invisible characters that Unicode classes as marks or letters: the grapheme joiner, the
    // Hangul fillers and the variation selectors.
    constexpr std::array<std::pair<char32_t, char32_t>, 6> blanks{{{0x034F, 0x034F},
                                                                   {0x115F, 0x1160},
                                                                   {0x3164, 0x3164},
                                                                   {0xFE00, 0xFE0F},
                                                                   {0xFFA0, 0xFFA0},
                                                                   {0xE0100, 0xE01EF}}};
    const QChar::Category category = QChar::category(character);
    return category == QChar::Other_Format ||
           (category == QChar::Other_Control && !QChar::isSpace(character)) ||
           std::ranges::any_of(blanks, [&](const auto& range) {
               return character >= range.first && character <= range.second;
           });
}

} // namespace

QString comparableName(const QString& name) {
    std::u32string visible = name.toStdU32String();
    std::erase_if(visible, isInvisible);
    return QString::fromStdU32String(visible)
        .normalized(QString::NormalizationForm_KD)
        .toCaseFolded()
        .normalized(QString::NormalizationForm_KC)
        .simplified();
}

QString numberedName(const QString& name, int number) {
    const QString suffix = u' ' + QString::number(number);
    QString start = name.left(io::maxNameLength - suffix.size());
    if (!start.isEmpty() && start.back().isHighSurrogate()) {
        start.chop(1);
    }
    return start + suffix;
}

} // namespace nevasca::storage
