#include "ui/menus/controls_list.h"

#include "ui/input/controls.h"
#include "ui/stage/prompt.h"
#include "ui/stage/theme.h"

namespace ratking::ui {

std::optional<Control> ControlCell::controlOf(Action action) const
{
    const QList<Control> bound = controls().keymap.controlsOf(action, device());
    return place() < bound.size() ? std::optional(bound[place()]) : std::nullopt;
}

QRectF ControlCell::boxIn(const QRectF& row) const
{
    const bool isKey = device() == Device::Keyboard;
    const qreal width = isKey ? 124 : 76;
    return {row.left() + (isKey ? 416 : 806) + width * place(), row.top() + 7, width + 1,
            row.height() - 14};
}

QString ControlsModel::labelOf(Action action)
{
    switch (action) {
    case Action::Up: return tr("Up");
    case Action::Down: return tr("Down");
    case Action::Left: return tr("Left");
    case Action::Right: return tr("Right");
    case Action::Confirm: return tr("Talk, use, confirm");
    case Action::Cancel: return tr("Take back");
    case Action::Pause: return tr("Pause");
    case Action::Skip: return tr("Skip, or turn over");
    case Action::PageUp: return tr("Page up");
    case Action::PageDown: return tr("Page down");
    case Action::QuickSave: return tr("Quick save");
    case Action::QuickLoad: return tr("Quick load");
    case Action::FullScreen: return tr("Full screen");
    case Action::SelfVoicing: return tr("Read aloud");
    case Action::Magnify: return tr("Reading glass");
    case Action::Log: return tr("Read the log");
    case Action::Run: return tr("Rooms: run");
    case Action::Party: return tr("Rooms: party");
    case Action::Journal: return tr("Journal, notebook");
    case Action::Surroundings: return tr("Rooms: people and exits");
    case Action::RollBack: return tr("Go back a line, or a Lab turn");
    case Action::Explain: return tr("Lab: the mind’s reasons, or a hint");
    case Action::AutoAdvance: return tr("Talk: auto-advance");
    case Action::HideBox: return tr("Talk: hide the box");
    case Action::Repeat: return tr("Battles: repeat the picks");
    case Action::Speed: return tr("Battles and duels: speed");
    case Action::Glossary: return tr("Grimoire, glossary");
    case Action::FilterWho: return tr("Log: whose lines");
    case Action::FilterKind: return tr("Log: kind of line");
    case Action::Search: return tr("Log: search");
    case Action::Copy: return tr("Log: copy");
    case Action::Export: return tr("Log: export");
    case Action::Concede: return tr("Duels: concede");
    default: break;
    }
    return (action < Action::Ability1 ? tr("Answer, move or target %1") : tr("Duels: ability %1"))
        .arg(rowOf(action).value_or(0) + 1);
}

QString ControlsModel::mouseWayOf(Action action)
{
    switch (action) {
    case Action::Up:
    case Action::Down:
    case Action::Left:
    case Action::Right: return tr("With the mouse, click where to go.");
    case Action::Cancel: return tr("With the mouse, right-click.");
    case Action::Run: return tr("Hold it down. With the mouse, double-click.");
    case Action::PageUp:
    case Action::PageDown: return tr("With the mouse, turn the wheel.");
    default: return {};
    }
}

void ControlsModel::setCursor(ControlCell cell, bool listening)
{
    m_cell = cell;
    m_listening = listening;
    emit dataChanged(index(0), index(rowCount() - 1));
}

int ControlsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_actions.size());
}

QVariant ControlsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Action action = actionAt(index.row());
    switch (role) {
    case Qt::DisplayRole: return labelOf(action);
    case Qt::AccessibleTextRole: return spokenRow(action);
    case MenuPage::IdRole: return Keymap::idOf(action);
    case ActionRole: return static_cast<int>(action);
    case ColumnRole: return m_cell.column;
    case ListeningRole: return m_listening;
    default: return {};
    }
}

QString ControlsModel::spokenRow(Action action) const
{
    const std::optional<Control> control = m_cell.controlOf(action);
    return (m_cell.device() == Device::Keyboard ? tr("%1, key %2: %3") : tr("%1, button %2: %3"))
        .arg(labelOf(action), QString::number(m_cell.place() + 1),
             control ? controls().nameOf(*control) : tr("none"));
}

qreal ControlsDelegate::heightOf(const QModelIndex& /*index*/) const
{
    return currentLook().between(46, 92);
}

void ControlsDelegate::paintItem(QPainter& painter, const QRectF& row, const QModelIndex& index,
                                 bool current) const
{
    QRectF label = look::paintRow(painter, row, current);
    label.setLeft(label.left() + 26);
    label.setRight(ControlCell().boxIn(row).left() - 12);
    theme::paintLabel(painter, label, index.data().toString(), theme::titleFont(21),
                      current ? theme::ink : theme::paper);

    const auto action = static_cast<Action>(index.data(ControlsModel::ActionRole).toInt());
    for (ControlCell cell; cell.column < ControlCell::count; ++cell.column) {
        const QRectF box = cell.boxIn(row);
        const QRectF inner = box.adjusted(10, 0, -10, 0);
        const bool pointed = current && cell.column == index.data(ControlsModel::ColumnRole);
        const bool listening = pointed && index.data(ControlsModel::ListeningRole).toBool();
        const QColor lit = listening ? theme::party : theme::lamplight;
        theme::paintSlip(painter, box, pointed ? lit : theme::ink,
                         pointed ? theme::ink : QColor(Qt::transparent), 6);
        const QColor colour = pointed ? theme::ink : theme::paper;
        if (listening)
            theme::paintLabel(painter, inner, "?", theme::titleFont(20), colour, Qt::AlignHCenter);
        else if (const std::optional<Control> control = cell.controlOf(action))
            prompt::paint(painter, inner, *control, theme::figureFont(15, QFont::Bold), colour,
                          Qt::AlignHCenter);
    }
}

} // namespace ratking::ui
