#include "ui/menus/settings_list.h"

#include "ui/stage/theme.h"
#include "ui/text/language.h"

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

constexpr qreal labelLeft = look::matchRoom + 26;
constexpr qreal labelWidth = scaleLeft - 8 - labelLeft;

} // namespace

SettingsModel::SettingsModel(Settings& settings, QObject* parent)
    : QAbstractListModel(parent),
      m_settings(settings),
      m_scales(scalesOn(m_shelf))
{
    connect(&settings, &Settings::changed, this,
            [this] { emit dataChanged(index(0), index(rowCount() - 1)); });
}

void SettingsModel::showShelf(Shelf shelf)
{
    beginResetModel();
    m_shelf = shelf;
    m_scales = scalesOn(shelf);
    endResetModel();
}

int SettingsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_scales.size());
}

Qt::ItemFlags SettingsModel::flags(const QModelIndex& index) const
{
    return QAbstractListModel::flags(index).setFlag(Qt::ItemIsEditable, index.isValid());
}

QVariant SettingsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Scale& scale = m_scales[index.row()];
    const int step = scale.step(m_settings.current());
    switch (role) {
    case Qt::DisplayRole: return scale.label;
    case Qt::EditRole: return step;
    case Qt::AccessibleTextRole: return tr("%1: %2").arg(scale.label, scale.steps.value(step));
    case MenuPage::IdRole: return scale.id;
    case StepsRole: return scale.steps;
    case IsVolumeRole: return scale.isVolume;
    default: return {};
    }
}

bool SettingsModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    const int step = value.toInt();
    if (role != Qt::EditRole || step < 0 || step >= index.data(StepsRole).toStringList().size())
        return false;
    Preferences wanted = m_settings.current();
    m_scales[index.row()].setStep(wanted, step);
    m_settings.change(wanted);
    return true;
}

template <typename Field>
SettingsModel::Scale SettingsModel::choice(const QString& id, const QString& label,
                                           const QStringList& steps, Field Preferences::*field)
{
    return {id, label, steps,
            [field](const Preferences& now) { return static_cast<int>(now.*field); },
            [field](Preferences& wanted, int step) { wanted.*field = static_cast<Field>(step); }};
}

SettingsModel::Scale SettingsModel::toggle(const QString& id, const QString& label,
                                           bool Preferences::*field)
{
    return choice(id, label, {tr("Off"), tr("On")}, field);
}

SettingsModel::Scale SettingsModel::volume(const QString& id, const QString& label,
                                           int Preferences::*field)
{
    QStringList steps{tr("Off")};
    for (int step = 1; step <= 100 / volumeStep; ++step)
        steps << QString::number(step);
    return {id,
            label,
            steps,
            [field](const Preferences& now) { return (now.*field + volumeStep - 1) / volumeStep; },
            [field](Preferences& wanted, int step) { wanted.*field = step * volumeStep; },
            true};
}

SettingsModel::Scale SettingsModel::language()
{
    const QStringList codes = QStringList{QString()} + availableLanguages();
    QStringList names;
    for (const QString& code : codes)
        names << (code.isEmpty() ? tr("The system’s") : nameOfLanguage(code));
    return {languageRow, tr("Language"), names,
            [codes](const Preferences& now) {
                return std::max(0, static_cast<int>(codes.indexOf(now.language)));
            },
            [codes](Preferences& wanted, int step) { wanted.language = codes[step]; }};
}

SettingsModel::Scale SettingsModel::textSize()
{
    QStringList steps;
    for (int percent = 100; percent <= largestTextScale; percent += textScaleStep)
        steps << tr("%1%").arg(percent);
    return {"text-size", tr("Text size"), steps,
            [](const Preferences& now) { return (now.textScale - 100) / textScaleStep; },
            [](Preferences& wanted, int step) { wanted.textScale = 100 + step * textScaleStep; }};
}

QList<SettingsModel::Scale> SettingsModel::scalesOn(Shelf shelf)
{
    switch (shelf) {
    case Shelf::General:
        return {volume("music", tr("Music"), &Preferences::musicVolume),
                volume("effects", tr("Effects"), &Preferences::effectsVolume),
                choice("text-speed", tr("Text speed"),
                       {tr("Slow"), tr("Normal"), tr("Fast"), tr("Instant")},
                       &Preferences::textSpeed),
                choice("battle-speed", tr("Battle speed"),
                       {tr("1×"), tr("2×"), tr("4×"), tr("Instant")}, &Preferences::battleSpeed),
                choice("casting", tr("Casting in duels"),
                       {tr("Press, and press to cancel"), tr("Hold")}, &Preferences::holdToCast),
                toggle("full-screen", tr("Full screen"), &Preferences::fullScreen),
                language(),
                {controlsRow,
                 tr("Controls"),
                 {tr("Keys and buttons")},
                 [](const Preferences&) { return 0; },
                 [](Preferences&, int) {}}};
    case Shelf::Reading:
        return {toggle("auto-advance", tr("Auto-advance"), &Preferences::autoAdvance),
                choice("skip", tr("Skip passes over"), {tr("What I have read"), tr("Everything")},
                       &Preferences::skipUnread),
                toggle("self-voicing", tr("Read aloud"), &Preferences::selfVoicing),
                toggle("captions", tr("Captions for sounds"), &Preferences::captions)};
    case Shelf::Display: break;
    }
    return {
        textSize(),
        choice("typeface", tr("Typeface"), {tr("The theatre’s"), tr("For dyslexia")},
               &Preferences::readableFace),
        toggle("high-contrast", tr("High contrast"), &Preferences::highContrast),
        choice("motion", tr("Motion"), {tr("Full"), tr("Reduced")}, &Preferences::reducedMotion),
        choice("flashes", tr("Flashes"), {tr("Some"), tr("None")}, &Preferences::noFlashes)};
}

std::optional<int> SettingsDelegate::stepAt(const QModelIndex& index, qreal x)
{
    if (x < scaleLeft || x >= scaleLeft + scaleWidth)
        return std::nullopt;
    return static_cast<int>((x - scaleLeft) / stepWidthOf(index));
}

qreal SettingsDelegate::heightOf(const QModelIndex& index) const
{
    qreal words = look::textHeight(index.data().toString(), theme::titleFont(24), labelWidth);
    for (const QString& step : index.data(SettingsModel::StepsRole).toStringList()) {
        if (step.contains(u' '))
            words = std::max(words, 12
                                        + look::textHeight(step, theme::figureFont(17, QFont::Bold),
                                                           stepWidthOf(index) - 10));
    }
    return std::max(StageDelegate::heightOf(index), words + 16);
}

void SettingsDelegate::paintItem(QPainter& painter, const QRectF& row, const QModelIndex& index,
                                 bool current) const
{
    const QRectF slip = look::paintRow(painter, row.adjusted(0, 3, 0, -3), current);
    look::paintText(painter, {labelLeft, slip.top(), labelWidth, slip.height()},
                    index.data().toString(), theme::titleFont(24),
                    current ? theme::ink : theme::paper, Qt::AlignVCenter);

    const QStringList steps = index.data(SettingsModel::StepsRole).toStringList();
    const int chosen = index.data(Qt::EditRole).toInt();
    const bool fillsUp = index.data(SettingsModel::IsVolumeRole).toBool();
    const qreal width = stepWidthOf(index);
    for (int step = 0; step < steps.size(); ++step) {
        const QRectF box(scaleLeft + step * width, slip.top() + 4, width + 2, slip.height() - 8);
        const bool passed = fillsUp && step > 0 && step < chosen;
        const QColor rest = passed ? theme::partyDeep : theme::ink;
        theme::paintSlip(painter, box, step == chosen ? theme::lamplight : rest, Qt::transparent,
                         7);
        theme::paintLabel(painter, box.adjusted(6, 0, -6, 0), steps[step],
                          theme::figureFont(17, step == chosen ? QFont::Bold : QFont::Medium),
                          step == chosen ? theme::ink : theme::paper, Qt::AlignHCenter);
    }
}

} // namespace ratking::ui
