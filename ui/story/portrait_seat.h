#pragma once

#include "ui/story/glide.h"
#include "ui/story/portrait.h"

#include <QTimer>
#include <QWidget>

#include <optional>

namespace ratking::ui {

/// One side of the stage. Its occupant faces the middle, slides in, blinks, and dims to listen.
class PortraitSeat : public QWidget {
    Q_OBJECT

public:
    PortraitSeat(Qt::Edge edge, QWidget* parent);

    /// Whoever was here before slides out. A speaker with no portrait changes nothing.
    void seat(const QString& speakerId, const QString& face, bool torn = false);
    void vacate();
    void setLit(bool lit);
    void setFaded(bool faded);
    void settle();

    /// The speaker's id, or an empty string.
    QString occupant() const { return m_sitter ? m_sitter->portrait.id() : QString(); }
    QString face() const { return m_sitter ? m_sitter->face : QString(); }
    bool isTorn() const { return m_sitter && m_sitter->torn; }
    bool isLit() const { return m_sitter && m_light.target() > 0; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Sitter {
        Portrait portrait;
        QString face;
        bool torn = false;
    };
    void setBlinking(bool blinking);
    void paintSitter(QPainter& painter, const Sitter& sitter, qreal presence, qreal light) const;

    Qt::Edge m_edge;
    std::optional<Sitter> m_sitter;
    std::optional<Sitter> m_leaver;
    Glide m_arrival; ///< From 0, off the stage, to 1.
    Glide m_light;   ///< From 0, listening, to 1.
    bool m_blinking = false;
    bool m_faded = false;
    QTimer m_blink;
};

} // namespace ratking::ui
