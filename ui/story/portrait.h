#pragma once

#include <QPixmap>
#include <QSet>
#include <QString>

namespace ratking::ui {

/// A speaker's bust, from resources/art/portraits. The file faces right and holds every expression:
/// an element marked data-face="wry warm" is drawn only for those faces, and one marked
/// data-eyes="open" or "shut" only outside or during a blink. One marked data-rim="none", such as
/// a thread, catches no light and casts no shadow.
class Portrait {
public:
    /// One way of showing a portrait.
    struct Look {
        QString face; ///< An empty or unknown one is "plain".
        bool blinking = false;
        bool dimmed = false;
        bool mirrored = false;
        bool torn = false;
        bool faded = false; ///< As in a memory.
    };

    static constexpr QSizeF stageSize{480, 720};

    static bool exists(const QString& id);

    explicit Portrait(const QString& id);

    const QString& id() const { return m_id; }
    /// The expressions that the file has, "plain" among them.
    const QSet<QString>& faces() const { return m_faces; }

    /// The figure with its rim of light and its shadow. It is rendered once for each look and size.
    QPixmap pixmap(const Look& look, const QSize& pixels) const;

private:
    QString m_id;
    QByteArray m_svg;
    QSet<QString> m_faces;
};

} // namespace ratking::ui
