#pragma once

#include "ui/menus/menu_page.h"
#include "ui/stage/proof.h"

namespace ratking::ui {

/// A text that had no room to be as large as the player has asked for, and where it is on the
/// stage.
struct SmallPrint {
    QString text;
    QFont font; ///< At its full size.
    QRectF box;

    /// All that can be seen of it on `screen`, which fills the stage.
    static QList<SmallPrint> on(Screen& screen);

    /// Rings it, and repeats it at full size on a slip that leaves it in sight if it can.
    void paint(QPainter& painter) const;
};

/// Holds a screen still, and enlarges its small print a text at a time.
class ReadingGlass : public MenuPage {
    Q_OBJECT

public:
    /// `texts` must not be empty. The glass starts on the longest.
    ReadingGlass(QPixmap still, QList<SmallPrint> texts);

    const SmallPrint& current() const { return m_texts[m_current]; }

protected:
    void activate(int row) override;
    void act(Action action) override;
    void paintStage(QPainter& painter) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void moveTo(qsizetype text);
    void moveToward(const QPointF& direction);

    QPixmap m_still;
    QList<SmallPrint> m_texts;
    qsizetype m_current = 0;
};

/// The same for a pointer that rests on small print. It goes at the next thing that the player
/// does.
class Loupe : public QWidget {
    Q_OBJECT

public:
    explicit Loupe(QWidget* parent);

    void hold(const SmallPrint& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    SmallPrint m_text;
};

} // namespace ratking::ui
