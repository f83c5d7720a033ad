#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <limits>
#include <utility>

namespace ratking {

/// A factor or a share as data gives it: 110 is x1.1, or 110%.
using Hundredths = int;

enum class Rounding : std::uint8_t { Down, Nearest, Up };

/// An exact non-negative rational. Battle arithmetic is a chain of products rounded once, so this
/// offers no sums: see Product.
class Fraction {
public:
    constexpr Fraction(std::int64_t numerator = 0, std::int64_t denominator = 1)
        : m_numerator(numerator),
          m_denominator(denominator)
    {
    }
    static constexpr Fraction hundredths(Hundredths value) { return {value, 100}; }

    /// This must not be zero.
    Fraction inverse() const
    {
        Fraction inverted = *this;
        std::swap(inverted.m_numerator, inverted.m_denominator);
        return inverted;
    }

    std::strong_ordering operator<=>(const Fraction& other) const
    {
        return Wide{m_numerator} * other.m_denominator <=> Wide{other.m_numerator} * m_denominator;
    }
    bool operator==(const Fraction& other) const { return std::is_eq(*this <=> other); }

    /// Nearest rounds halves up. The result saturates at the largest int.
    int rounded(Rounding rounding) const { return quotient(m_numerator, m_denominator, rounding); }
    /// For showing, never for the rules.
    double approximately() const
    {
        return static_cast<double>(m_numerator) / static_cast<double>(m_denominator);
    }

private:
    friend class Product;
    __extension__ using Wide = unsigned __int128;

    template <typename Integer>
    static int quotient(Integer numerator, Integer denominator, Rounding rounding)
    {
        const Integer rest = numerator % denominator;
        const bool up = rounding == Rounding::Nearest ? rest >= denominator - rest
                                                      : rounding == Rounding::Up && rest > 0;
        return static_cast<int>(std::min<Integer>(numerator / denominator + (up ? 1 : 0),
                                                  std::numeric_limits<int>::max()));
    }

    std::uint64_t m_numerator;
    std::uint64_t m_denominator;
};

/// Fractions multiplied together, with twice their digits. Throws std::overflow_error rather than
/// be wrong.
class Product {
public:
    Product(Fraction first = 1) : m_numerator(first.m_numerator), m_denominator(first.m_denominator)
    {
    }

    Product& operator*=(Fraction factor)
    {
        if (isNarrow()) [[likely]] {
            m_numerator = Wide{static_cast<std::uint64_t>(m_numerator)} * factor.m_numerator;
            m_denominator = Wide{static_cast<std::uint64_t>(m_denominator)} * factor.m_denominator;
        } else {
            *this = timesWide(*this, factor);
        }
        return *this;
    }
    Product operator*(Fraction factor) const { return Product(*this) *= factor; }
    Product operator/(Fraction divisor) const { return *this * divisor.inverse(); }

    operator Fraction() const
    {
        const Product fitting = isNarrow() ? *this : narrowed(*this);
        Fraction value;
        value.m_numerator = static_cast<std::uint64_t>(fitting.m_numerator);
        value.m_denominator = static_cast<std::uint64_t>(fitting.m_denominator);
        return value;
    }
    int rounded(Rounding rounding) const
    {
        return isNarrow() ? Fraction(*this).rounded(rounding)
                          : Fraction::quotient(m_numerator, m_denominator, rounding);
    }

private:
    using Wide = Fraction::Wide;

    /// Nearly every product is: then one more factor cannot overflow it.
    bool isNarrow() const { return (m_numerator | m_denominator) >> 64 == 0; }
    static Product timesWide(Product left, Product right);
    static Product narrowed(Product product);

    Wide m_numerator;
    Wide m_denominator;
};

inline Product operator*(Fraction left, Fraction right)
{
    return Product(left) * right;
}

inline Product operator/(Fraction left, Fraction right)
{
    return Product(left) / right;
}

} // namespace ratking
