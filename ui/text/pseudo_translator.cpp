#include "ui/text/pseudo_translator.h"

#include <QRegularExpression>

namespace ratking::ui {
namespace {

/// Accents letters and draws out vowels, so that words stay words and wrap as a language's do.
class Drawl {
public:
    void say(QStringView words)
    {
        static constexpr QStringView plain = u"aeiouyAEIOUcnCN";
        static constexpr QStringView accented = u"áéïöüýÅÉÎÖÜçñÇÑ";
        static constexpr qsizetype vowels = 11;
        for (const QChar letter : words) {
            const qsizetype at = plain.indexOf(letter);
            m_said += at < 0 ? letter : accented[at];
            m_fifthsOwed += 2;
            if (letter.isLetter())
                m_lastLetter = m_said.size() - 1;
            if (at >= 0 && at < vowels)
                repeatLastLetter(5);
        }
    }

    void quote(QStringView verbatim) { m_said += verbatim; }

    QString finish()
    {
        repeatLastLetter(1);
        return m_said;
    }

private:
    void repeatLastLetter(int whileOwing)
    {
        for (; m_lastLetter >= 0 && m_fifthsOwed >= whileOwing; m_fifthsOwed -= 5)
            m_said.insert(m_lastLetter + 1, m_said.at(m_lastLetter).toLower());
    }

    QString m_said;
    qsizetype m_lastLetter = -1;
    int m_fifthsOwed = 0;
};

} // namespace

PseudoTranslator::PseudoTranslator(const QTranslator* english, QObject* parent)
    : QTranslator(parent),
      m_english(english)
{
}

QString PseudoTranslator::disguise(const QString& text)
{
    // An escape, %1 or %n, {0}, a [marker], or a date's format.
    static const QRegularExpression verbatim(
        QStringLiteral(R"re(\\.|%L?(?:\d+|n)|\{\d+\}|\[(?:"[^"]*"|[^]"])*\]|^.*yyyy.*$)re"));
    Drawl drawl;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : verbatim.globalMatch(text)) {
        drawl.say(QStringView(text).sliced(done, match.capturedStart() - done));
        drawl.quote(match.capturedView());
        done = match.capturedEnd();
    }
    drawl.say(QStringView(text).sliced(done));
    return drawl.finish();
}

QString PseudoTranslator::translate(const char* context, const char* source,
                                    const char* disambiguation, int n) const
{
    // Qt's own texts name keys and set the direction of writing, and no translation has them.
    if (context && context[0] == 'Q' && QChar::isUpper(static_cast<uchar>(context[1])))
        return {};
    const QString english =
        m_english ? m_english->translate(context, source, disambiguation, n) : QString();
    return disguise(english.isEmpty() ? QString::fromUtf8(source) : english);
}

} // namespace ratking::ui
