#include "core/base/dice.h"
#include "core/base/enum_set.h"
#include "core/base/fraction.h"
#include "tests/support/suite.h"

#include <array>
#include <stdexcept>

using namespace ratking;

class NumbersTest : public QObject {
    Q_OBJECT

private slots:
    void productsAreExact()
    {
        const Fraction product = Fraction::hundredths(110) * 100;
        QCOMPARE(product.rounded(Rounding::Up), 110);
        QCOMPARE(product.rounded(Rounding::Down), 110);
    }

    void nearestRoundsHalvesUp()
    {
        QCOMPARE(Fraction(5, 2).rounded(Rounding::Nearest), 3);
        QCOMPARE(Fraction(249, 100).rounded(Rounding::Nearest), 2);
        QCOMPARE(Fraction(201, 100).rounded(Rounding::Up), 3);
    }

    void comparesByValue()
    {
        QVERIFY(Fraction(1, 2) == Fraction(50, 100));
        QVERIFY(Fraction(0, 7) == Fraction(0));
        QVERIFY(Fraction(0) < Fraction(1, 3));
        QVERIFY(Fraction(1, 3) > Fraction(33, 100));
    }

    void longChainsReduceInsteadOfOverflowing()
    {
        Product product(7);
        for (int i = 0; i < 100; ++i)
            product *= Fraction(1000, 1000);
        QCOMPARE(product.rounded(Rounding::Up), 7);
    }

    void trueOverflowThrows()
    {
        const Fraction huge = 1'000'000'000'000'000'000;
        QVERIFY_THROWS_EXCEPTION(std::overflow_error, huge * huge * huge);
    }

    void aWideProductRoundsAndNarrowsExactly()
    {
        constexpr std::int64_t big = 4'000'000'000;
        const Product wide = Fraction(5 * big, 2 * big) * Fraction(big, big);
        QCOMPARE(wide.rounded(Rounding::Nearest), 3);
        QCOMPARE(wide.rounded(Rounding::Down), 2);
        QVERIFY(Fraction(wide) == Fraction(5, 2));
        QVERIFY_THROWS_EXCEPTION(std::overflow_error,
                                 static_cast<void>(Fraction(wide * big * big)));
    }

    void aSetListsItsValuesInOrderAndGoesRound()
    {
        enum class Place : std::uint8_t {};
        const auto set = EnumSet(Place{31}) | EnumSet(Place{2}) | EnumSet(Place{7});
        QList<int> listed;
        for (const Place place : set)
            listed << static_cast<int>(place);
        QCOMPARE(listed, (QList{2, 7, 31}));
        QVERIFY(set.endsWith(Place{31}) && !set.endsWith(Place{7}));
        QVERIFY(set.firstFrom(Place{7}) == Place{7});
        QVERIFY((set - EnumSet(Place{31})).firstFrom(Place{8}) == Place{2});
    }

    // Saves replay commands, so these rolls may never change.
    void diceArePinned()
    {
        Dice dice(0);
        QCOMPARE(dice.next(), 0xE220A8397B1DCDAFULL);
        QCOMPARE(dice.next(), 0x6E789E6AA1B965F4ULL);
    }

    void streamsDiffer()
    {
        QVERIFY(Dice(1, DiceStream::Battle).next() != Dice(1, DiceStream::Mind).next());
        QVERIFY(Dice(1, DiceStream::Mind).next() != Dice(2, DiceStream::Battle).next());
    }

    void rollsAreEven()
    {
        Dice dice(3);
        std::array<int, 6> faces{};
        for (int i = 0; i < 6000; ++i)
            ++faces.at(dice.below(6));
        for (const int count : faces)
            QVERIFY(count > 900 && count < 1100);
    }
};

RATKING_TEST(NumbersTest)
#include "numbers_test.moc"
