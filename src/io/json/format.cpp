#include "io/json/format.hpp"

#include "io/contexts.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <climits>
#include <utility>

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

std::string layOut(const Json& document) {
    std::string text;
    for (const auto& [key, value] : document.items()) {
        text += (text.empty() ? "{\n\"" : ",\n\"") + key + "\": ";
        if (value.is_array() && !value.empty()) {
            for (const char* separator = "[\n  "; const Json& item : value) {
                text += separator + item.dump();
                separator = ",\n  ";
            }
            text += "\n]";
        } else {
            text += value.dump();
        }
    }
    return text + "\n}\n";
}

} // namespace nevasca::io
