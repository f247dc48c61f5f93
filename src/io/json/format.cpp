#include "io/json/format.hpp"

#include "io/contexts.hpp"

#include <algorithm>
#include <climits>

namespace nevasca::io {

void checkFormat(const Field& document, std::string_view format, int newest) {
    const auto plain = [](std::string word) {
        std::ranges::replace(word, '_', '-');
        return word;
    };
    if (const auto found = document.find("format"); found && plain(found->word()) != format) {
        //: %1 is the fixed name of a format, such as nevasca-pack
        found->fail("wrong_format", FileText::tr("This is another kind of file: expected “%1”.")
                                        .arg(QString::fromStdString(std::string{format})));
    }
    const auto version = document.find("version");
    if (const int number = version ? version->whole(1, INT_MAX) : 1; number > newest) {
        //: %1 and %2 are the version numbers of a file format
        throw Error{
            Problem{"newer_version",
                    FileText::tr("This file is from a newer version of Nevasca: it has format "
                                 "%1, and this version reads up to %2.")
                        .arg(number)
                        .arg(newest)}};
    }
}

} // namespace nevasca::io
