#pragma once

#include "ui/models/log_filter.h"
#include "ui/stage/screen.h"
#include "ui/text/glossary.h"

namespace ratking::ui {

class HintButton;
class LogNotes;
class LogView;

/// The combat log over the whole stage, to be filtered, searched, explained and taken away.
class LogReader : public Screen {
    Q_OBJECT

public:
    LogReader(LogModel& log, QWidget* parent);

    /// Comes to the front unfiltered, with the cursor on a line of the log, or else on the last.
    void open(const QModelIndex& line = {});

signals:
    void closed();
    /// The lines that are showing, to be written to a file.
    void exportRequested(const QString& text);

protected:
    void paintStage(QPainter& painter) override;
    void followLook() final;
    void act(Action action) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void ask(const LogFilter::Query& query);
    void askForNextEntity();
    void askForNextTopic();
    void askForText(const QString& text);
    void setTyping(bool typing);
    void explain();
    QList<Glossary::Entry> wholeGlossary() const;
    void copy();
    void goBack();
    void dismiss();

    LogModel& m_log;
    LogFilter* m_filter;
    LogView* m_lines;
    LogNotes* m_notes;
    HintButton* m_whoButton = nullptr;
    HintButton* m_topicButton = nullptr;
    HintButton* m_glossaryButton = nullptr;
    bool m_typing = false;
    bool m_inGlossary = false;
    QString m_remark; ///< Says what a key has just done, where nothing else would show it.
};

} // namespace ratking::ui
