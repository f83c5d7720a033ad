#pragma once

#include "ui/input/actions.h"
#include "ui/stage/look.h"

#include <QPainter>
#include <QPointer>
#include <QWidget>

#include <optional>
#include <vector>

namespace ratking::ui {

class HintButton;

/// Every screen is designed on a stage of this size and scaled to the window.
inline constexpr QRectF stageRect{0, 0, 1280, 720};

/// Pixels to a stage unit for `widget`, taken from the Screen that holds it.
qreal stageScale(const QWidget* widget);

/// Turns on smoothing and scales `painter` to stage units; gives `pixels` in those units.
/// Custom widgets and delegates start their painting with it.
QRectF enterStageUnits(QPainter& painter, const QWidget* widget, const QRect& pixels);

/// A full-stage page or overlay. It keeps the keyboard focus itself and hands on actions, so its
/// children never take focus and keys work the same whatever was last clicked.
class Screen : public QWidget {
    Q_OBJECT

public:
    explicit Screen(QWidget* parent = nullptr);

    QSize sizeHint() const override { return stageRect.size().toSize(); }

    /// This is about to take the place of `previous`, and may stage the change.
    virtual void succeed(Screen& /*previous*/) {}
    Scope scope() const { return m_scope; }

signals:
    /// Asks for a sound effect by id.
    void cue(const QString& sound);
    void pauseRequested();

protected:
    void setScope(Scope scope) { m_scope = scope; }
    /// Keeps `child` on `box`, in stage units, at every size. Call it again to move the child.
    /// With a point that it `growsFrom`, the box grows away from there with the size of text.
    void place(QWidget* child, const QRectF& box, std::optional<QPointF> growsFrom = {});
    /// A prompt that does what the action's key does.
    HintButton* addButton(Action action, const QString& name, const QString& label,
                          const QRectF& box, std::optional<QPointF> growsFrom = {});
    QPointF toStage(const QPointF& pixel) const;

    /// Paints in stage units.
    virtual void paintStage(QPainter& painter);
    /// The Look has changed: whatever was measured or placed by it is to be done again.
    virtual void followLook();
    /// A key went down. Only moving and paging repeat while a key is held.
    virtual void act(Action action);
    /// A number key picked a row, counted from 0.
    virtual void pickRow(int row);

    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Placement {
        QPointer<QWidget> child;
        QRectF box;
        std::optional<QPointF> growsFrom;
    };
    void layOut(const Placement& placement);
    /// Has this screen act on it, or the stage, if it is one of the stage's.
    void route(Action action);

    std::vector<Placement> m_placements;
    Scope m_scope = Scope::Menu;
};

} // namespace ratking::ui
