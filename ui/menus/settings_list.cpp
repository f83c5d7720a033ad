#include "ui/menus/settings_list.h"

#include "ui/stage/theme.h"

namespace ratking::ui {
namespace {

constexpr int volumeStep = 10;
constexpr qreal scaleLeft = 390;
constexpr qreal scaleWidth = 572;

qreal stepWidthOf(const QModelIndex& index)
{
    return scaleWidth
           / static_cast<qreal>(index.data(SettingsModel::StepsRole).toStringList().size());
}

} // namespace

SettingsModel::SettingsModel(Settings& settings, QObject* parent)
    : QAbstractListModel(parent),
      m_settings(settings)
{
    connect(&settings, &Settings::changed, this,
            [this] { emit dataChanged(index(0), index(rowCount() - 1)); });
}

int SettingsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(Row::FullScreen) + 1;
}

Qt::ItemFlags SettingsModel::flags(const QModelIndex& index) const
{
    return QAbstractListModel::flags(index).setFlag(Qt::ItemIsEditable, index.isValid());
}

QVariant SettingsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const auto row = static_cast<Row>(index.row());
    switch (role) {
    case Qt::DisplayRole: return scaleOf(row).label;
    case Qt::EditRole: return scaleOf(row).step;
    case MenuPage::IdRole: return scaleOf(row).id;
    case StepsRole: return scaleOf(row).steps;
    case IsVolumeRole: return row == Row::Music || row == Row::Effects;
    default: return {};
    }
}

bool SettingsModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    const int step = value.toInt();
    if (role != Qt::EditRole || step < 0 || step >= index.data(StepsRole).toStringList().size())
        return false;
    Preferences wanted = m_settings.current();
    switch (static_cast<Row>(index.row())) {
    case Row::Music: wanted.musicVolume = step * volumeStep; break;
    case Row::Effects: wanted.effectsVolume = step * volumeStep; break;
    case Row::TextSpeed: wanted.textSpeed = static_cast<TextSpeed>(step); break;
    case Row::BattleSpeed: wanted.battleSpeed = static_cast<BattleSpeed>(step); break;
    case Row::Casting: wanted.holdToCast = step == 0; break;
    case Row::FullScreen: wanted.fullScreen = step == 1; break;
    }
    m_settings.change(wanted);
    return true;
}

SettingsModel::Scale SettingsModel::scaleOf(Row row) const
{
    const auto volume = [](const QString& id, const QString& label, int percent) {
        QStringList steps{tr("Off")};
        for (int step = 1; step <= 100 / volumeStep; ++step)
            steps << QString::number(step);
        return Scale{id, label, steps, (percent + volumeStep - 1) / volumeStep};
    };
    const Preferences& now = m_settings.current();
    switch (row) {
    case Row::Music: return volume("music", tr("Music"), now.musicVolume);
    case Row::Effects: return volume("effects", tr("Effects"), now.effectsVolume);
    case Row::TextSpeed:
        return {"text-speed",
                tr("Text speed"),
                {tr("Slow"), tr("Normal"), tr("Fast"), tr("Instant")},
                static_cast<int>(now.textSpeed)};
    case Row::BattleSpeed:
        return {"battle-speed",
                tr("Battle speed"),
                {tr("1×"), tr("2×"), tr("4×"), tr("Instant")},
                static_cast<int>(now.battleSpeed)};
    case Row::Casting:
        return {"casting",
                tr("Casting in duels"),
                {tr("Hold"), tr("Press, and press to cancel")},
                now.holdToCast ? 0 : 1};
    case Row::FullScreen: break;
    }
    return {"full-screen", tr("Full screen"), {tr("Off"), tr("On")}, now.fullScreen ? 1 : 0};
}

std::optional<int> SettingsDelegate::stepAt(const QModelIndex& index, qreal x)
{
    if (x < scaleLeft || x >= scaleLeft + scaleWidth)
        return std::nullopt;
    return static_cast<int>((x - scaleLeft) / stepWidthOf(index));
}

void SettingsDelegate::paintItem(QPainter& painter, const QRectF& row, const QModelIndex& index,
                                 bool current) const
{
    QRectF label = look::paintRow(painter, row.adjusted(0, 3, 0, -3), current);
    label.setLeft(label.left() + 30);
    label.setRight(scaleLeft - 16);
    theme::paintLabel(painter, label, index.data().toString(), theme::titleFont(26),
                      current ? theme::ink : theme::paper);

    const QStringList steps = index.data(SettingsModel::StepsRole).toStringList();
    const int chosen = index.data(Qt::EditRole).toInt();
    const bool fillsUp = index.data(SettingsModel::IsVolumeRole).toBool();
    const qreal width = stepWidthOf(index);
    for (int step = 0; step < steps.size(); ++step) {
        const QRectF box(scaleLeft + step * width, row.center().y() - 20, width + 2, 40);
        const bool passed = fillsUp && step > 0 && step < chosen;
        const QColor rest = passed ? theme::partyDeep : theme::ink;
        theme::paintSlip(painter, box, step == chosen ? theme::lamplight : rest, Qt::transparent,
                         7);
        theme::paintLabel(painter, box.adjusted(8, 0, -8, 0), steps[step],
                          theme::figureFont(17, step == chosen ? QFont::Bold : QFont::Medium),
                          step == chosen ? theme::ink : theme::paper, Qt::AlignHCenter);
    }
}

} // namespace ratking::ui
