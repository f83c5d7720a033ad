#include "ui/menus/settings_page.h"

#include "ui/menus/shelf_tab.h"
#include "ui/text/language.h"

namespace ratking::ui {
namespace {

constexpr QRectF settingsRows = look::wideRows.adjusted(0, 30, 0, 0);

} // namespace

SettingsPage::SettingsPage(Settings& settings)
    : MenuPage("settings"),
      m_model(new SettingsModel(settings, this))
{
    setRows(m_model, new SettingsDelegate(this), look::aboveFoot(settingsRows));
    addTab(SettingsModel::Shelf::General, "generalTab", tr("General"));
    addTab(SettingsModel::Shelf::Reading, "readingTab", tr("Reading"));
    addTab(SettingsModel::Shelf::Display, "displayTab", tr("Display"));
    m_tabs.first()->setChecked(true);
    addButton(Action::Skip, "nextShelfButton", tr("More"), {936, 132, 170, 38});
    addWayBack();
    connect(list()->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this] { update(); });
}

void SettingsPage::pointAt(const QString& id)
{
    list()->setCurrentRow(
        m_model->match(m_model->index(0), IdRole, id, 1, Qt::MatchExactly).value(0).row());
}

void SettingsPage::addTab(SettingsModel::Shelf shelf, const QString& name, const QString& label)
{
    auto* tab = new ShelfTab(label, this);
    tab->setObjectName(name);
    place(tab, {180 + 250 * static_cast<qreal>(m_tabs.size()), 132, 244, 38});
    m_tabs << tab;
    connect(tab, &ShelfTab::clicked, this, [this, shelf] {
        m_model->showShelf(shelf);
        list()->setCurrentRow(0);
        emit cue("page");
    });
}

void SettingsPage::activate(int /*row*/)
{
    const QStringList steps = list()->currentIndex().data(SettingsModel::StepsRole).toStringList();
    if (isOn(SettingsModel::controlsRow))
        emit controlsRequested();
    else
        setCurrentStep((currentStep() + 1) % static_cast<int>(steps.size()));
}

void SettingsPage::click(int row, qreal x)
{
    if (isOn(SettingsModel::controlsRow))
        activate(row);
    else if (const std::optional<int> step = SettingsDelegate::stepAt(list()->currentIndex(), x))
        setCurrentStep(*step);
}

void SettingsPage::act(Action action)
{
    if (action == Action::Left || action == Action::Right)
        setCurrentStep(currentStep() + (action == Action::Left ? -1 : 1));
    else if (action == Action::Skip)
        m_tabs[(static_cast<int>(m_model->shelf()) + 1) % m_tabs.size()]->click();
    else
        MenuPage::act(action);
}

void SettingsPage::followLook()
{
    place(list(), look::aboveFoot(settingsRows));
}

void SettingsPage::paintStage(QPainter& painter)
{
    look::paintWidePage(
        painter, tr("Settings"),
        isOn(SettingsModel::languageRow)
            ? provenanceOfLanguage()
            : tr("Left and right change a setting, or click the step that you want."));
}

bool SettingsPage::isOn(const char* row) const
{
    return list()->currentIndex().data(IdRole) == row;
}

int SettingsPage::currentStep() const
{
    return list()->currentIndex().data(Qt::EditRole).toInt();
}

void SettingsPage::setCurrentStep(int step)
{
    // After the change, so that a new effects volume is heard at once.
    if (!m_model->setData(list()->currentIndex(), step))
        return;
    emit cue("confirm");
    if (isOn(SettingsModel::languageRow))
        emit languageChosen();
}

} // namespace ratking::ui
