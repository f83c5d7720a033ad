#pragma once

#include <QColor>
#include <QPointF>
#include <QString>

#include <functional>
#include <vector>

class QPainter;

namespace ratking::ui {

/// The passing effects of a battle: numbers, sparks and bursts. Each draws itself and is gone.
class Flourishes {
public:
    /// Paints it at `t`, which runs from 0 to 1.
    using Drawing = std::function<void(QPainter&, qreal t)>;
    /// Back to front.
    enum class Layer : std::uint8_t { Lighting, Action, Words };

    /// Lasts `seconds`, after a `delay`.
    void add(Drawing draw, qreal seconds, qreal delay = 0, Layer layer = Layer::Action);

    /// Words or a number that rise from `at`. Those that come together stack up.
    void pop(QPointF at, const QString& text, const QColor& colour, int size);
    /// A line of speech on a slip, whose tail points down to `at`.
    void speak(QPointF at, const QString& line);
    /// The splinters of a hit.
    void slash(QPointF at);
    /// An icon that rises and fades.
    void emblem(QPointF at, const QString& icon);
    /// A band across the whole stage, which names a combo.
    void proclaim(const QString& title, const QString& subtitle, const QColor& colour);

    void advance(qreal seconds);
    void clear() { m_all.clear(); }
    bool isEmpty() const { return m_all.empty(); }
    void paint(QPainter& painter) const;

private:
    struct Flourish {
        Drawing draw;
        qreal seconds;
        qreal age;
        Layer layer;
        QPointF popsFrom;
    };

    std::vector<Flourish> m_all;
};

/// Whole until `from`, and gone as `t` reaches 1.
qreal lingering(qreal t, qreal from);
/// How far something has slid into its place at `t`: with reduced motion, all the way at once.
qreal slid(qreal t);
/// A sliver of cut paper about `at`, which points along `degrees`.
void paintShard(QPainter& painter, QPointF at, qreal degrees, qreal length, const QColor& colour);

} // namespace ratking::ui
