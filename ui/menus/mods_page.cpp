#include "ui/menus/mods_page.h"

#include "ui/stage/art.h"
#include "ui/stage/theme.h"
#include "ui/storage/files.h"

namespace ratking::ui {

ModsPage::ModsPage(const ModShelf& shelf, Settings& settings)
    : MenuPage("mods"),
      m_folder(QDir::toNativeSeparators(shelf.folder())),
      m_mods(new ModModel(shelf, settings, this))
{
    setAccessibleName(tr("Mods"));
    setRows(m_mods, new ModDelegate(this), look::aboveFoot(look::wideRows.adjusted(0, 0, -420, 0)));
    list()->setAccessibleName(tr("Mods"));
    addWayBack();
    connect(list()->selectionModel(), &QItemSelectionModel::currentChanged, this,
            qOverload<>(&QWidget::update));
    connect(this, &MenuPage::dismissed, this, [this] {
        if (differsFromGame())
            emit reloadRequested();
    });
}

void ModsPage::activate(int row)
{
    const QModelIndex mod = m_mods->index(row);
    const bool wanted = mod.data(Qt::CheckStateRole).toInt() == Qt::Checked;
    const bool changed =
        m_mods->setData(mod, wanted ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
    emit cue(changed ? "confirm" : "cancel");
    update();
}

void ModsPage::paintStage(QPainter& painter)
{
    look::paintWidePage(painter, tr("Mods"),
                        differsFromGame() ? tr("The game reloads as you leave this page.")
                                          : tr("Mods are kept in %1").arg(m_folder));
    if (m_mods->rowCount() > 0) {
        paintCard(painter, list()->currentIndex());
        return;
    }
    const QSizeF trunk = art::naturalSize("props/luggage") * 2;
    art::paint(painter, "props/luggage",
               {QPointF(640 - trunk.width() / 2, currentLook().between(380, 290) - trunk.height()),
                trunk});
    look::paintText(painter,
                    {QPointF(currentLook().between(320, 130), currentLook().between(404, 300)),
                     QPointF(currentLook().between(960, 1150), 564)},
                    tr("No mods yet.\nA mod is a folder of new moves, enemies, rooms or stories. "
                       "Put one in the folder named below, and it is listed here."),
                    theme::speechFont(22), theme::paper, Qt::AlignHCenter);
}

bool ModsPage::differsFromGame() const
{
    return m_mods->workingFolders() != modsInUse();
}

void ModsPage::paintCard(QPainter& painter, const QModelIndex& mod) const
{
    const QRectF card = look::aboveFoot({722, 153, 420, 480});
    theme::paintSlip(painter, card, theme::panel, theme::rim, 16);
    QRectF text = card.adjusted(38, 24, -38, -22);
    // Each paragraph may take a share of the room that is left.
    const auto write = [&](const QString& words, qreal share, const QFont& font,
                           const QColor& colour) {
        const QRectF box(text.topLeft(), QSizeF(text.width(), share * text.height()));
        if (!words.isEmpty())
            text.setTop(text.top() + look::paintText(painter, box, words, font, colour) + 12);
    };
    write(mod.data().toString(), 0.25, theme::titleFont(30), theme::lamplight);

    if (const QString problems = mod.data(ModModel::ProblemsRole).toString(); !problems.isEmpty()) {
        write(tr("This mod is broken, so the game goes on without it."), 0.35,
              theme::speechFont(21, true), theme::enemy);
        write(QString(problems).replace('\n', "\n\n"), 1, theme::figureFont(16), theme::paper);
        return;
    }
    write(mod.data(ModModel::AboutRole).toString(), 0.6, theme::speechFont(22), theme::paper);
    write(mod.flags().testFlag(Qt::ItemIsUserCheckable)
              ? tr("Where two mods change the same thing, the one switched on last wins.")
              : tr("It was given on the command line, so it stays on."),
          1, theme::speechFont(18, true), theme::quiet);
}

} // namespace ratking::ui
