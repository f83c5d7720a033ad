#include "ui/world/lights.h"

#include "core/content/fields.h"
#include "ui/stage/art.h"
#include "ui/stage/theme.h"
#include "ui/storage/files.h"
#include "ui/world/easel.h"

#include <QPainter>
#include <QPainterPath>

#include <numbers>
#include <optional>

namespace ratking::ui {
namespace {

constexpr qreal flattening = 0.78; // The floor is seen at a slant.

QPainterPath scallopedRing(qreal radius)
{
    const int scallops = 9 + static_cast<int>(radius / 11);
    const auto onRim = [&](qreal scallop, qreal out) {
        const qreal angle = 2 * std::numbers::pi * scallop / scallops + radius;
        // The wobble keeps it from looking drawn with compasses.
        const qreal distance = (radius + out) * (0.975 + 0.025 * std::sin(3 * angle + radius));
        return QPointF(distance * std::cos(angle), distance * std::sin(angle) * flattening);
    };
    QPainterPath ring(onRim(0, -7));
    for (int scallop = 0; scallop < scallops; ++scallop)
        ring.quadTo(onRim(scallop + 0.5, 6), onRim(scallop + 1, -7));
    return ring;
}

void paintBeam(QPainter& painter, const Light& light, QPointF from)
{
    QLinearGradient fall(from, from + QPointF(0, light.beam));
    fall.setStops({{0, theme::faded(light.colour, 0.5)}, {1, theme::faded(light.colour, 0)}});
    QPainterPath beam;
    beam.addPolygon(QPolygonF({{-15, 0},
                               {15, 0},
                               {15 + light.beam * 0.62, light.beam},
                               {-15 + light.beam * 0.16, light.beam}})
                        .translated(from));
    painter.fillPath(beam, fall);
}

} // namespace

void Light::paint(const Easel& easel, QPointF centre) const
{
    if (beam > 0)
        paintBeam(easel.painter(), *this, centre);
    if (reach <= 0)
        return;
    const QPointF corner = QPointF(1, flattening) * (reach + 2);
    easel.stamp(QStringLiteral("pool %1 %2").arg(reach).arg(colour.rgb()), {-corner, corner},
                centre, [this](QPainter& painter) {
                    for (const qreal share : {1.0, 0.7, 0.42})
                        painter.fillPath(scallopedRing(reach * share), theme::faded(colour, 0.13));
                });
}

const Light* lightOf(const QString& picture)
{
    static QHash<QString, Light> lights;
    static std::optional<QStringList> readUnder;
    if (readUnder != modsInUse()) {
        readUnder = modsInUse();
        // A room without its lamplight can still be played.
        Diagnostics ignored;
        lights = loadLights(ignored);
    }
    const auto found = lights.constFind(picture);
    return found == lights.constEnd() ? nullptr : &*found;
}

QHash<QString, Light> loadLights(Diagnostics& problems)
{
    QHash<QString, Light> lights;
    const auto readLight = [&](content::Fields& fields) {
        const QString picture = QString::fromStdString(fields.self().key());
        if (!art::exists(picture)) {
            fields.self().report(
                RK_PHRASE("Lights", "there is no picture '%1'").arg(fields.self().key()));
        }
        Light light{.colour = theme::lamplight};
        light.reach = fields.optional("reach").integer(0, 400);
        light.beam = fields.optional("beam").integer(0, 400);
        if (const content::Field colour = fields.optional("colour")) {
            light.colour = QColor::fromString(QString::fromStdString(colour.text()));
            if (!light.colour.isValid())
                colour.report(RK_PHRASE("Lights", "'colour' must be like \"#ffd58a\""));
        }
        lights.insert(picture, light);
    };
    if (const auto file = readFile(resourcePath("art/lights.toml"), problems)) {
        content::readToml(*file, problems, [&](content::Fields& fields) {
            for (const content::Field& entry : fields.required("lights").entries())
                entry.table(readLight);
        });
    }
    return lights;
}

} // namespace ratking::ui
