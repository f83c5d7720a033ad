#include "ui/journal/notebook_models.h"

namespace ratking::ui {

Findings::Findings(const campaign::Notebook& notebook, const content::Mystery& mystery,
                   const Words& words)
    : name(words.text(mystery.nameKey()))
{
    for (const bool isEvening : {false, true}) {
        const std::vector<std::string>& all = isEvening ? mystery.eveningFaces : mystery.dayFaces;
        const std::size_t end = faces.size() + all.size();
        for (const std::string& id : notebook.met(all, mystery))
            faces.push_back({isEvening, id, words.name("speaker", id),
                             words.text(mystery.noteKey(id)),
                             Portrait(QString::fromStdString(id))});
        faces.resize(end, {isEvening});
    }
    for (const std::string& time : mystery.times)
        times.push_back({words.text(mystery.timeKey(time)), time == mystery.death});
    for (const content::Clue* clue : notebook.cluesTo(mystery)) {
        clues.insert(clues.begin(), {words.text("clue", clue->id, "text"), clue->faces()});
        for (const content::Clue::Sighting& sighting : clue->seen) {
            const auto column =
                std::ranges::find(mystery.times, sighting.time) - mystery.times.begin();
            times[column].places[sighting.face] = words.text(clue->placeKey(sighting));
        }
    }
}

FindingsModel::FindingsModel(const Findings& findings, std::size_t rows, std::size_t columns,
                             QObject* parent)
    : QAbstractTableModel(parent),
      m_findings(findings),
      m_rows(static_cast<int>(rows)),
      m_columns(static_cast<int>(columns))
{
}

int FindingsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

int FindingsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_columns;
}

QVariant FindingsModel::faceData(const NotebookFace& face, int role)
{
    if (role == FaceRole)
        return QVariant::fromValue(face);
    return role == Qt::DisplayRole ? face.name : QVariant();
}

TimetableModel::TimetableModel(const Findings& findings, QObject* parent)
    : FindingsModel(findings, findings.faces.size(), findings.times.size(), parent)
{
}

QString TimetableModel::inWords() const
{
    QStringList sentences;
    for (const Findings::Time& time : findings().times) {
        if (time.ofDeath)
            sentences << tr("The death: %1.").arg(time.name);
    }
    for (const NotebookFace& face : findings().faces) {
        QStringList sightings;
        for (const Findings::Time& time : findings().times) {
            if (const auto place = time.places.find(face.id); place != time.places.end())
                sightings << time.name + ", " + place->second;
        }
        if (!sightings.isEmpty())
            sentences << tr("%1 was seen: %2.").arg(face.name, sightings.join("; "));
    }
    return sentences.join(' ');
}

QVariant TimetableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const NotebookFace& face = findings().faces[index.row()];
    const Findings::Time& time = findings().times[index.column()];
    if (role == DeathRole)
        return time.ofDeath;
    if (role != Qt::DisplayRole)
        return faceData(face, role);
    const auto place = time.places.find(face.id);
    return place == time.places.end() ? QString() : place->second;
}

QVariant TimetableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical)
        return faceData(findings().faces[section], role);
    if (role == DeathRole)
        return findings().times[section].ofDeath;
    return role == Qt::DisplayRole ? findings().times[section].name : QVariant();
}

FacesModel::FacesModel(const Findings& findings, QObject* parent)
    : FindingsModel(findings, findings.faces.size() / 2, 2, parent)
{
}

QVariant FacesModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    return faceData(
        index.column() == 0 ? findings().day(index.row()) : findings().evening(index.row()), role);
}

CluesModel::CluesModel(const Findings& findings, QObject* parent)
    : FindingsModel(findings, findings.clues.size(), 1, parent)
{
}

QVariant CluesModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Findings::Jotting& clue = findings().clues[index.row()];
    if (role != FacesRole)
        return role == Qt::DisplayRole ? clue.text : QVariant();
    QList<NotebookFace> named;
    for (const std::string& id : clue.faces)
        named << *std::ranges::find(findings().faces, id, &NotebookFace::id);
    return QVariant::fromValue(named);
}

PairingModel::PairingModel(const Findings& findings, const campaign::Notebook& notebook,
                           QObject* parent)
    : FindingsModel(findings, findings.faces.size() / 2, findings.faces.size() / 2, parent),
      m_notebook(notebook)
{
}

QVariant PairingModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != MarkRole && role != Qt::AccessibleTextRole))
        return {};
    const campaign::PencilMark mark = m_notebook.markOn(guestAt(index));
    if (role == MarkRole)
        return QVariant::fromValue(mark);
    const QStringList patterns{tr("%1 and %2: no mark"), tr("%1 is not %2"), tr("%1 is %2")};
    return patterns[static_cast<int>(mark)].arg(
        headerData(index.row(), Qt::Vertical, Qt::DisplayRole).toString(),
        headerData(index.column(), Qt::Horizontal, Qt::DisplayRole).toString());
}

QVariant PairingModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return faceData(
        orientation == Qt::Vertical ? findings().day(section) : findings().evening(section), role);
}

Qt::ItemFlags PairingModel::flags(const QModelIndex& index) const
{
    const bool bothMet = index.isValid() && !findings().day(index.row()).isBlank()
                         && !findings().evening(index.column()).isBlank();
    return FindingsModel::flags(index).setFlag(Qt::ItemIsEditable, bothMet);
}

bool PairingModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != MarkRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    emit pencilled({guestAt(index), value.value<campaign::PencilMark>()});
    emit dataChanged(index, index, {MarkRole});
    return true;
}

content::Guest PairingModel::guestAt(const QModelIndex& index) const
{
    return {findings().day(index.row()).id, findings().evening(index.column()).id};
}

} // namespace ratking::ui
