#include "tests/support/shipped.h"
#include "tests/support/suite.h"
#include "ui/text/script_words.h"

#include <QTranslator>

namespace ratking::ui {
namespace {

/// Translates one line of the script, and nothing else.
class OneLineTranslator : public QTranslator {
public:
    OneLineTranslator(std::string id, QString text) : m_id(std::move(id)), m_text(std::move(text))
    {
        QCoreApplication::installTranslator(this);
    }

    bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* /*source*/, const char* key,
                      int /*n*/) const override
    {
        return key && key == m_id ? m_text : QString();
    }

private:
    std::string m_id;
    QString m_text;
};

} // namespace

class ScriptWordsTest : public QObject {
    Q_OBJECT

private slots:
    void aLineHasItsSpeakerAndFace()
    {
        const SpokenLine line = ScriptWords(test::shipped())
                                    .line({"", "Night Porter: Sign {0}.", {"<b>"}, {"face:wry"}});
        QCOMPARE(line.speakerId, "night_porter");
        QCOMPARE(line.side, SpeakerSide::Enemy);
        QCOMPARE(line.face, "wry");
        QCOMPARE(line.text, "Sign <b>.");
    }

    void aWholeLineHasNothingStruckTornOrMisassigned()
    {
        const SpokenLine line =
            ScriptWords(test::shipped())
                .line({"", "Tam: You [struck]didn’t[/struck].", {}, {"torn", "as:wren", "whole"}});
        QCOMPARE(line.speakerId, "tam");
        QCOMPARE(line.text, "You didn’t.");
        QVERIFY(line.spans.isEmpty() && !line.torn && !line.misremembered);
    }

    void spansAreCountedInQStringPositions()
    {
        const SpokenLine line =
            ScriptWords(test::shipped()).line({"", "Zoë: “𝄞” is [i]naïve[/i], [b]so[/b]."});
        QCOMPARE(line.speakerName, "Zoë");
        QCOMPARE(line.spans.size(), 2);
        QCOMPARE(line.text.mid(line.spans[0].start, line.spans[0].length), "naïve");
        QCOMPARE(line.text.mid(line.spans[1].start, line.spans[1].length), "so");
        QCOMPARE(line.spans[1].style, TextSpan::Style::Bold);
    }

    void theSourceSaysWhoSpeaksATranslatedLine()
    {
        content::Content content = test::shipped();
        content.texts["line:said"] = {"Wren: No."};
        content.texts["line:told"] = {"A sign says no."};
        const OneLineTranslator said("line:said", "Zaunkönig: Nein.");
        const OneLineTranslator told("line:told", "Ein Schild: Nein.");

        const SpokenLine speech = ScriptWords(content).line({"line:said", "Wren: No."});
        QCOMPARE(speech.speakerId, "wren");
        QCOMPARE(speech.text, "Nein.");
        const SpokenLine narration = ScriptWords(content).line({"line:told", "A sign says no."});
        QVERIFY(narration.isNarration());
        QCOMPARE(narration.text, "Ein Schild: Nein.");
    }

    void aNewOrbIsExplained()
    {
        const auto told = ScriptWords(test::shipped())
                              .notice({campaign::Notice::Kind::OrbGiven, "wren", "cheer_on"});
        QCOMPARE(told.title, "Wren gains an orb: Cheer On");
        QVERIFY2(told.description.contains("attack"), qPrintable(told.description));
    }
};

RATKING_TEST(ScriptWordsTest)

} // namespace ratking::ui

#include "script_words_test.moc"
