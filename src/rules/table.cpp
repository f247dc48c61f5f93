#include <nevasca/rules/table.hpp>

namespace nevasca::rules {

IdSet<WeatherId> weatherToCome(const Pack& pack, const Table& table) {
    IdSet<WeatherId> toCome = pack.weather();
    for (const WeatherId past : table.weatherSoFar) {
        toCome.erase(past);
    }
    return toCome;
}

} // namespace nevasca::rules
