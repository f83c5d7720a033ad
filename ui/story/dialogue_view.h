#pragma once

#include "ui/stage/screen.h"
#include "ui/story/spoken_line.h"

#include <QTimer>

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

    /// Characters a second; 0 shows each line whole.
    void setTextSpeed(int charactersPerSecond);
    /// Brings the typing and all that is moving to their end.
    void settle();
    /// For a new game or a loaded one.
    void clearHistory();

signals:
    /// The player has finished with the line or notice.
    void advanced();
    /// The player picked an enabled choice, counted from 0 among all that were shown.
    void chosen(int row);
    /// Over the scenery there is more to skip than lines, so it is left to whoever plays the scene.
    void skipRequested();
    void notebookRequested();

protected:
    void paintStage(QPainter& painter) override;
    void act(Action action) override;
    void pickRow(int row) override;

    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void retranslate();
    void placeSeats(QSizeF size);
    void await(Awaiting awaiting);
    void seatSpeaker(const SpokenLine& line);
    void confirm();
    void advance();
    void setSkipping(bool skipping);

    QString m_backdrop;
    QString m_lead;
    bool m_remembering = false;
    Awaiting m_awaiting = Awaiting::Nothing;
    QTimer m_skip;

    // In the order in which they are stacked.
    QWidget* m_scenery = nullptr;
    PortraitSeat* m_left;
    PortraitSeat* m_right;
    SpeechBox* m_speech;
    ChoiceList* m_choices;
    HintButton* m_notebookButton;
    HintButton* m_logButton;
    HintButton* m_skipButton;
    HintButton* m_menuButton;
    HistoryModel* m_history;
    HistoryOverlay* m_historyOverlay;
};

} // namespace ratking::ui
