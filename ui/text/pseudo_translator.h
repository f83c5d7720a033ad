#pragma once

#include <QTranslator>

namespace ratking::ui {

/// English that is accented and two fifths longer, to show what is not translatable and what would
/// not fit in another language. Placeholders and markup are left as they are.
class PseudoTranslator : public QTranslator {
public:
    /// The language's code, for `--lang`.
    static constexpr QStringView code = u"pseudo";

    /// `english` supplies the plurals, and must outlive this or be null.
    PseudoTranslator(const QTranslator* english, QObject* parent);

    static QString disguise(const QString& text);

    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* disambiguation,
                      int n) const override;

private:
    const QTranslator* m_english;
};

} // namespace ratking::ui
