#include "ui/menus/mod_list.h"

#include "ui/stage/theme.h"
#include "ui/storage/files.h"
#include "ui/text/diagnostic_text.h"

#include <algorithm>

namespace ratking::ui {

ModModel::ModModel(ModShelf shelf, Settings& settings, QObject* parent)
    : QAbstractListModel(parent),
      m_shelf(std::move(shelf)),
      m_settings(settings),
      m_mods(m_shelf.given()),
      m_givenCount(m_mods.size())
{
    m_mods << m_shelf.installed();
    tryOut();
}

int ModModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_mods.size());
}

Qt::ItemFlags ModModel::flags(const QModelIndex& index) const
{
    return QAbstractListModel::flags(index).setFlag(Qt::ItemIsUserCheckable,
                                                    index.isValid() && !isGiven(index.row()));
}

QVariant ModModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Mod& mod = m_mods[index.row()];
    const bool wanted = isWanted(index.row());
    switch (role) {
    case Qt::DisplayRole: return mod.name;
    case Qt::AccessibleTextRole: return mod.name + ", " + index.data(StandingRole).toString();
    case Qt::CheckStateRole: return wanted ? Qt::Checked : Qt::Unchecked;
    case MenuPage::IdRole: return mod.id;
    case StandingRole:
        if (!wanted)
            return tr("Off");
        return mod.problems.empty() ? tr("On") : tr("Left off");
    case OrderRole: return m_working.indexOf(mod.folder) + 1;
    case AboutRole: return mod.about;
    case ProblemsRole: return describeBriefly(mod, 3);
    default: return {};
    }
}

bool ModModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::CheckStateRole || !flags(index).testFlag(Qt::ItemIsUserCheckable))
        return false;
    Preferences wanted = m_settings.current();
    wanted.mods.removeAll(m_mods[index.row()].id);
    if (value.toInt() == Qt::Checked)
        wanted.mods << m_mods[index.row()].id;
    m_settings.change(wanted);
    tryOut();
    emit dataChanged(this->index(0), this->index(rowCount() - 1));
    return true;
}

bool ModModel::isWanted(int row) const
{
    return isGiven(row) || m_settings.current().mods.contains(m_mods[row].id);
}

void ModModel::tryOut()
{
    Diagnostics reportedAtTheStart;
    const ModdedGame game = m_shelf.load(m_settings.current().mods, reportedAtTheStart);
    m_working = game.folders;
    for (Mod& mod : m_mods) {
        if (const auto broken = std::ranges::find(game.leftOff, mod.folder, &Mod::folder);
            broken != game.leftOff.end())
            mod = *broken;
        else if (m_working.contains(mod.folder))
            mod.problems.clear();
    }
}

void ModDelegate::paintItem(QPainter& painter, const QRectF& row, const QModelIndex& index,
                            bool current) const
{
    const QRectF slip = look::paintRow(painter, row.adjusted(0, 3, 0, -3), current);
    const int order = index.data(ModModel::OrderRole).toInt();
    const bool broken = !index.data(ModModel::ProblemsRole).toString().isEmpty();

    const QRectF mark(slip.left() + 22, slip.center().y() - 16, 32, 32);
    if (broken)
        look::paintWarning(painter, mark.center(), 28);
    else if (order > 0)
        theme::paintLabel(painter, mark, QString::number(order), theme::figureFont(20, QFont::Bold),
                          current ? theme::leather : theme::lamplight, Qt::AlignHCenter);

    const QRectF toggle(slip.right() - 156, slip.center().y() - 19, 132, 38);
    theme::paintLabel(
        painter,
        {QPointF(mark.right() + 12, slip.top()), QPointF(toggle.left() - 10, slip.bottom())},
        index.data().toString(), theme::titleFont(26), current ? theme::ink : theme::paper);
    theme::paintSlip(painter, toggle, order > 0 ? theme::lamplight : theme::ink,
                     order > 0 ? theme::ink : theme::rim, 7);
    theme::paintLabel(painter, toggle.adjusted(10, 0, -10, 0),
                      index.data(ModModel::StandingRole).toString(),
                      theme::figureFont(17, order > 0 ? QFont::Bold : QFont::Medium),
                      order > 0 ? theme::ink : theme::paper, Qt::AlignHCenter);
}

QString describeBriefly(const Mod& mod, std::size_t most)
{
    Diagnostics first(mod.problems.begin(),
                      mod.problems.begin()
                          + std::min(static_cast<std::ptrdiff_t>(most), std::ssize(mod.problems)));
    for (Diagnostic& problem : first) {
        const QString file = QString::fromStdString(problem.where.file);
        if (file.startsWith(mod.folder))
            problem.where.file = (mod.id + file.mid(mod.folder.size())).toStdString();
        else if (file.startsWith(resourcePath()))
            problem.where.file = ("resources" + file.mid(resourcePath().size())).toStdString();
    }
    return describe(first);
}

} // namespace ratking::ui
