#include "core/base/dice.h"
#include "core/content/mystery_loader.h"
#include "core/content/mystery_search.h"
#include "tests/support/edited.h"
#include "tests/support/shipped.h"
#include "tests/support/suite.h"

using namespace ratking;
using namespace ratking::content;

class MysteryTest : public QObject {
    Q_OBJECT

    static constexpr const char* rehearsed = "chapters/rehearsal/mystery.toml";

    /// Shares nothing with the game's search: it gives every face a person, and has each person
    /// walk through the evening.
    static std::vector<Pairing> byBruteForce(const Mystery& mystery)
    {
        std::vector<Pairing> allowed;
        std::vector<std::string> evening = mystery.eveningFaces;
        std::ranges::sort(evening);
        for (bool more = true; more; more = std::ranges::next_permutation(evening).found) {
            Pairing pairing;
            std::map<std::string, std::size_t> person;
            for (std::size_t i = 0; i < evening.size(); ++i) {
                pairing.push_back({mystery.dayFaces[i], evening[i]});
                person[mystery.dayFaces[i]] = person[evening[i]] = i;
            }
            bool holds = true;
            std::map<std::pair<std::size_t, std::string>, std::string> worn;
            for (const Clue& clue : mystery.clues) {
                for (const auto& [face, time] : clue.seen)
                    holds &= worn.try_emplace({person[face], time}, face).first->second == face;
                for (const Guest& guest : clue.same)
                    holds &= person[guest.day] == person[guest.evening];
                for (const Guest& guest : clue.apart)
                    holds &= person[guest.day] != person[guest.evening];
            }
            if (holds)
                allowed.push_back(pairing);
        }
        return allowed;
    }

    static Mystery madeUp(int guests, Dice& dice)
    {
        Mystery mystery{.times = {"one", "two", "three"}};
        for (int i = 0; i < guests; ++i) {
            mystery.dayFaces.push_back("day" + std::to_string(i));
            mystery.eveningFaces.push_back("evening" + std::to_string(i));
        }
        const auto any = [&](const std::vector<std::string>& ids) {
            return ids[dice.below(ids.size())];
        };
        for (int i = 0; i < guests; ++i) {
            const Guest guest{any(mystery.dayFaces), any(mystery.eveningFaces)};
            Clue& clue = mystery.clues.emplace_back();
            if (const std::uint64_t kind = dice.below(6); kind < 2)
                (kind == 0 ? clue.same : clue.apart).push_back(guest);
            else
                clue.seen = {{guest.day, any(mystery.times)}, {guest.evening, any(mystery.times)}};
        }
        return mystery;
    }

private slots:
    void everyShippedMysteryHasExactlyOneAnswer()
    {
        QVERIFY(!test::shipped().mysteries.empty());
        for (const auto& [chapter, mystery] : test::shipped().mysteries) {
            std::vector<Pairing> pairings = byBruteForce(mystery);
            QVERIFY2(pairings.size() == 1, chapter.c_str());
            Pairing& suspects = pairings.front();
            for (const Clue& clue : mystery.clues) {
                for (const Clue::Sighting& alibi : clue.seen) {
                    if (alibi.time == mystery.death)
                        std::erase_if(suspects, [&](const Guest& guest) {
                            return guest.day == alibi.face || guest.evening == alibi.face;
                        });
                }
            }
            QVERIFY2(suspects == Pairing{mystery.culprit}, chapter.c_str());
        }
    }

    void theSearchAgreesWithBruteForce()
    {
        Dice dice(8);
        std::set<std::size_t> counts;
        for (const int guests : {2, 3, 4, 5, 6, 7}) {
            for (int round = 0; round < (guests < 6 ? 30 : 2); ++round) {
                const Mystery mystery = madeUp(guests, dice);
                std::vector<Pairing> found = pairingsAllowedBy(mystery.clues, mystery);
                std::ranges::sort(found);
                QVERIFY(found == byBruteForce(mystery));
                counts.insert(std::min<std::size_t>(found.size(), 2));
            }
        }
        QCOMPARE(counts.size(), 3U); // None, one and several all came up.
    }

    void reportsAFault_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* from, const char* to, const char* expected) {
            QTest::newRow(expected) << from << to << expected;
        };
        row(R"(death = "finale")", R"(death = "final")",
            ":7: this mystery has no time 'final' (did you mean 'finale'?)");
        row(R"(id = "interval")", R"(id = "overture")", ":4: 'overture' is listed twice");
        row("[faces.clerk]", "[faces.clark]",
            ":10: cast.toml has no speaker 'clark' (did you mean 'clerk'?)");
        row(R"(kind = "day")", R"(kind = "evening")", ":10: there are 2 day faces and 4 evening");
        row(R"(face = "stoker")", R"(face = "stroker")",
            ":55: this mystery has no face 'stroker' (did you mean 'stoker'?)");
        row(R"([["clerk", "tall_man"]])", R"(["clerk", "tall_man"])", ":50: a pair in 'apart' is");
        row(R"("clerk", "tall_man")", R"("clerk", "stoker")",
            ":50: 'clerk' and 'stoker' are not a day face and an evening face");
        row(R"("general", time = "interval")", R"("general", time = "overture")",
            R"(:45: at 'overture', 'general' has already been seen in "The flies")");
        row(R"(apart = [["clerk", "tall_man"]])", R"(same = ["general", "clerk"])",
            ":48: the clues allow no answer: with 'the_stilts' and those above it");
        row(R"(apart = [["clerk", "tall_man"]])", "",
            ":8: the clues allow 2 pairings: 'clerk' could be 'tall_man' or 'diner'");
        row(R"(place = "On stage" },)",
            R"(place = "On stage" }, { face = "duster", time = "finale", place = "Out" },)",
            ":8: the clues allow no answer: every guest is seen at 'finale'");
        row(R"("stoker", time = "finale")", R"("general", time = "finale")",
            ":8: no clue names 'stoker'");
        row(R"("diner", time = "finale")", R"("diner", time = "interval")",
            ":8: the clues allow 2 culprits: at 'finale' nobody sees 'clerk', who is 'diner', or");
        row(R"(["duster", "tall_man"])", R"(["clerk", "diner"])",
            ":8: by the clues the culprit is 'duster', who is 'tall_man'");
    }

    void reportsAFault()
    {
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        QFETCH(const QString, expected);
        QString toml = QString::fromStdString(test::shippedFiles().sources.at(rehearsed).bytes);
        toml.replace(toml.indexOf(from), from.size(), to);

        Content content{.speakers = test::shipped().speakers};
        Diagnostics problems;
        loadMystery({"mystery.toml", toml.toStdString()}, "rehearsal", content, problems);
        if (problems.empty())
            checkFairness(content.mysteries.at("rehearsal"), problems);
        const QString report = test::english(problems);
        QVERIFY2(report.contains("mystery.toml" + expected), qPrintable(report));
    }

    void checkRefusesAnUnfairMysteryAndAClueThatNothingGives()
    {
        const QString problems = QString::fromStdString(
            test::Edited()
                .replace(rehearsed, "apart = ", "[clues.idle]\ntext = 'Idle.'\n# ")
                .problems());
        QVERIFY(problems.contains("mystery.toml:8: the clues allow 2 pairings"));
        QVERIFY(problems.contains("mystery.toml:50: no script gives the clue 'idle'"));
    }

    void aClueMayBringUpAFaceAndProveNothing()
    {
        const Content content =
            test::Edited().replace(rehearsed, "apart = ", "about = ['stoker']\napart = ").load();
        QVERIFY(content.mysteries.at("rehearsal").clue("the_stilts")->faces()
                == (std::vector<std::string>{"clerk", "tall_man", "stoker"}));
    }

    void aScriptCanOnlyNameARealClue()
    {
        const QString problems = QString::fromStdString(
            test::Edited()
                .open("<<clue the_stilt>>\n<<if has_clue(\"last_thundr\")>>\n<<endif>>")
                .problems());
        QVERIFY(
            problems.contains("no mystery has a clue 'the_stilt' (did you mean 'the_stilts'?)"));
        QVERIFY(problems.contains("no mystery has a clue 'last_thundr'"));
    }
};

RATKING_TEST(MysteryTest)
#include "mystery_test.moc"
