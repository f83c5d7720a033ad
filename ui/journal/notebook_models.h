#pragma once

#include "core/campaign/notebook.h"
#include "ui/story/portrait.h"
#include "ui/text/words.h"

#include <QAbstractTableModel>

namespace ratking::ui {

/// A face as the notebook shows it. Until a clue names it, it has nothing but its kind.
struct NotebookFace {
    bool evening = false;
    std::string id;
    QString name;
    QString note;
    std::optional<Portrait> portrait;

    bool isBlank() const { return id.empty(); }
};

/// What has been found of one mystery. The models below read nothing else, so they can give
/// nothing else away.
struct Findings {
    Findings(const campaign::Notebook& notebook, const content::Mystery& mystery,
             const Words& words);

    struct Time {
        QString name;
        bool ofDeath = false;
        std::map<std::string, QString> places; ///< By the face that was seen there.
    };
    struct Jotting {
        QString text;
        std::vector<std::string> faces;
    };

    int guests() const { return static_cast<int>(faces.size() / 2); }
    const NotebookFace& day(int place) const { return faces[place]; }
    const NotebookFace& evening(int place) const { return faces[guests() + place]; }

    QString name;
    std::vector<NotebookFace> faces; ///< The day faces, and then the evening faces.
    std::vector<Time> times;
    std::vector<Jotting> clues; ///< The latest first.
};

/// A table of findings, which must outlive it.
class FindingsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Role {
        FaceRole = Qt::UserRole, ///< A NotebookFace, of a cell or of a heading.
        FacesRole,               ///< Those that a clue names.
        DeathRole,               ///< Whether a column is the time of the death.
        MarkRole,                ///< A PencilMark.
    };

    int rowCount(const QModelIndex& parent = {}) const final;
    int columnCount(const QModelIndex& parent = {}) const final;

protected:
    FindingsModel(const Findings& findings, std::size_t rows, std::size_t columns, QObject* parent);

    const Findings& findings() const { return m_findings; }
    static QVariant faceData(const NotebookFace& face, int role);

private:
    const Findings& m_findings;
    int m_rows;
    int m_columns;
};

/// Faces against times, with the places where they were seen.
class TimetableModel : public FindingsModel {
    Q_OBJECT

public:
    TimetableModel(const Findings& findings, QObject* parent);

    /// The whole table, a face at a time, to be read aloud.
    QString inWords() const;

    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
};

/// A column of day faces, and one of evening faces.
class FacesModel : public FindingsModel {
public:
    FacesModel(const Findings& findings, QObject* parent);

    QVariant data(const QModelIndex& index, int role) const override;
};

class CluesModel : public FindingsModel {
public:
    CluesModel(const Findings& findings, QObject* parent);

    QVariant data(const QModelIndex& index, int role) const override;
};

/// Day faces against evening faces, with the player's marks.
class PairingModel : public FindingsModel {
    Q_OBJECT

public:
    /// `notebook` must outlive this.
    PairingModel(const Findings& findings, const campaign::Notebook& notebook, QObject* parent);

    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    /// The notebook is the playthrough's, and is to have obeyed by the time that this returns.
    void pencilled(const ratking::campaign::Pencil& pencil);

private:
    content::Guest guestAt(const QModelIndex& index) const;

    const campaign::Notebook& m_notebook;
};

} // namespace ratking::ui
