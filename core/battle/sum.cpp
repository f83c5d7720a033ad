#include "core/battle/sum.h"

namespace ratking::battle {

std::optional<int> Sum::total() const
{
    const auto inHundredths = [](const Product& value) {
        return (value * 100).rounded(Rounding::Nearest);
    };
    Product product;
    std::optional<Fraction> passives;
    int armour = 0;
    for (const Term& term : terms) {
        if (!term.value)
            return std::nullopt;
        switch (term.kind) {
        case Term::Kind::Boost:
            product = Fraction::hundredths(inHundredths(product) + inHundredths(*term.value));
            break;
        case Term::Kind::Defense: product = product / *term.value; break;
        case Term::Kind::Passive: passives = compounded(passives.value_or(1), *term.value); break;
        case Term::Kind::Armour: armour += term.value->rounded(Rounding::Nearest); break;
        default: product *= *term.value;
        }
    }
    if (passives)
        product *= *passives;
    // Armour is whole, so it comes to the same before the rounding or after.
    return std::max(0, product.rounded(rounding) - armour);
}

Fraction compounded(const Fraction& product, const Fraction& factor)
{
    constexpr int million = 1'000'000;
    constexpr int most = 20 * million;
    return {std::min((product * factor * million).rounded(Rounding::Nearest), most), million};
}

} // namespace ratking::battle
