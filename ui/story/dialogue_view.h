#pragma once

#include "ui/stage/screen.h"
#include "ui/story/page_turner.h"
#include "ui/story/spoken_line.h"

namespace ratking::ui {

class ChoiceList;
class HintButton;
class HistoryModel;
class HistoryOverlay;
class PortraitSeat;
class SpeechBox;

/// A conversation on the stage. It shows what it is given and reports the player's answer once;
/// whoever hears the answer may give it the next thing at once, from inside the signal.
class DialogueView : public Screen {
    Q_OBJECT

public:
    /// What the player is being asked for.
    enum class Awaiting { Nothing, Advance, Choice };
    Q_ENUM(Awaiting)

    explicit DialogueView(QWidget* parent = nullptr);

    /// Clears the stage for a new conversation, in which `lead` keeps the left of it. The history
    /// carries on. `backdrop` is an id such as "hall".
    void begin(const QString& backdrop, const QString& lead = QStringLiteral("wren"));
    void setBackdrop(const QString& backdrop);
    /// A memory is shown as a faded print.
    void setRemembering(bool remembering);

    /// Takes a widget that can stand in for the backdrop.
    void setScenery(QWidget* scenery);
    /// Plays over the scenery, with smaller portraits that leave it in sight, or stops doing so.
    void playOverScenery(bool over);

    void showLine(const SpokenLine& line);
    /// Something the game itself announces, such as a new orb. It is advanced like a line.
    void showNotice(const QString& title, const QString& description, const QString& emblem);
    /// Offers `choices` under the last line. None is selected until the player moves to one.
    void showChoices(const QList<Choice>& choices);
    Awaiting awaiting() const { return m_awaiting; }

    /// Whether there is a prompt, and a key, for notebookRequested().
    void offerNotebook(bool offered);
    /// Whether there is a prompt for rollBackRequested().
    void offerRollBack(bool offered);

    /// Characters a second; 0 shows each line whole.
    void setTextSpeed(int charactersPerSecond);
    void setAutoAdvance(bool automatic);
    void setSkipsUnread(bool skips) { m_turner.setSkipsUnread(skips); }
    void setVoiced(bool speaking) { m_turner.setVoiced(speaking); }
    /// Brings the typing and all that is moving to their end.
    void settle();
    /// All that is shown or chosen here is added to it.
    HistoryModel& history() const { return *m_history; }

signals:
    /// The player has finished with the line or notice.
    void advanced();
    /// The player picked an enabled choice, counted from 0 among all that were shown.
    void chosen(int row);
    /// Over the scenery there is more to skip than lines, so it is left to whoever plays the scene.
    void skipRequested();
    /// The line has not been read, so it is not to be skipped.
    void skipRefused();
    void rollBackRequested();
    void autoAdvanceChosen(bool automatic);
    void notebookRequested();

protected:
    void paintStage(QPainter& painter) override;
    void followLook() override;
    void changeEvent(QEvent* event) override;

    // In dialogue_view_input.cpp.
    void act(Action action) override;
    void pickRow(int row) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void retranslate();
    void placeButtons();
    void placeChoices();
    void placeSeats(QSizeF size);
    void await(Awaiting awaiting);
    void showParts();
    void seatSpeaker(const SpokenLine& line);

    // In dialogue_view_input.cpp.
    void keepPace();
    void confirm();
    void advance();
    void skip();
    void setBoxHidden(bool hidden);

    QString m_backdrop;
    QString m_lead;
    bool m_remembering = false;
    Awaiting m_awaiting = Awaiting::Nothing;
    bool m_boxHidden = false;
    bool m_hasNotebook = false;
    bool m_hasWayBack = false;
    PageTurner m_turner;

    // In the order in which they are stacked.
    QWidget* m_scenery = nullptr;
    PortraitSeat* m_left;
    PortraitSeat* m_right;
    SpeechBox* m_speech;
    ChoiceList* m_choices;
    HintButton* m_rollBackButton;
    HintButton* m_autoButton;
    HintButton* m_hideButton;
    HintButton* m_notebookButton;
    HintButton* m_logButton;
    HintButton* m_skipButton;
    HintButton* m_menuButton;
    HistoryModel* m_history;
    HistoryOverlay* m_historyOverlay;
};

} // namespace ratking::ui
