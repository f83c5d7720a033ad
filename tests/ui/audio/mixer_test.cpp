#include "tests/support/suite.h"
#include "ui/audio/mixer.h"

#include <cmath>

using namespace ratking::ui;

namespace {

using Frames = std::vector<AudioFrame>;

/// A recording in memory.
class Tape final : public Recording {
public:
    explicit Tape(Frames frames) : m_frames(std::move(frames)) {}

    std::size_t read(std::span<AudioFrame> frames) override
    {
        const std::size_t count = std::min(frames.size(), m_rest.size());
        std::ranges::copy(m_rest.first(count), frames.begin());
        m_rest = m_rest.subspan(count);
        return count;
    }

    void rewind() override { m_rest = m_frames; }

private:
    Frames m_frames;
    std::span<const AudioFrame> m_rest = m_frames;
};

std::unique_ptr<Recording> tape(Frames frames)
{
    return std::make_unique<Tape>(std::move(frames));
}

Frames next(Mixer& mixer, std::size_t count)
{
    Frames frames(count, {1, 1});
    mixer.mix(frames);
    return frames;
}

void fadeIn(Mixer& mixer, Frames piece)
{
    mixer.playMusic(tape(std::move(piece)));
    next(mixer, Mixer::crossfadeFrames);
}

} // namespace

class MixerTest : public QObject {
    Q_OBJECT

private slots:
    void effectsAddToTheMusicAndPlayOnce()
    {
        Mixer mixer;
        fadeIn(mixer, {{1000, -1000}});
        mixer.playEffect(tape({{10, 20}, {30, 40}}));
        mixer.playEffect(tape({{5, 5}}));
        QCOMPARE(next(mixer, 3), (Frames{{1015, -975}, {1030, -960}, {1000, -1000}}));
        QCOMPARE(next(mixer, 1), (Frames{{1000, -1000}}));
    }

    void heldMusicFallsSilentAndKeepsItsPlace()
    {
        Mixer held;
        Mixer running;
        const Frames tune{{100, 0}, {200, 0}, {300, 0}, {400, 0}, {500, 0}, {600, 0}, {700, 0}};
        fadeIn(held, tune);
        fadeIn(running, tune);
        held.holdMusic(true);
        QVERIFY(!held.isSilent());
        next(held, Mixer::crossfadeFrames);
        QVERIFY(held.isSilent());
        QCOMPARE(next(held, 3), Frames(3));

        held.holdMusic(false);
        next(held, Mixer::crossfadeFrames);
        next(running, std::size_t{2} * Mixer::crossfadeFrames);
        QCOMPARE(next(held, 3), next(running, 3));
    }

    void volumesAreSeparateAndBounded()
    {
        Mixer mixer;
        fadeIn(mixer, {{1000, 0}});
        mixer.playEffect(tape(Frames(2, {0, 1000})));
        mixer.setMusicVolume(50);
        mixer.setEffectsVolume(250);
        QCOMPARE(next(mixer, 1), (Frames{{250, 1000}}));
        mixer.setMusicVolume(-50);
        mixer.setEffectsVolume(10);
        QCOMPARE(next(mixer, 1), (Frames{{0, 10}}));
    }

    void musicLoopsWithoutAGapWhereverTheBlockEnds()
    {
        const Frames piece{{1, 0}, {2, 0}, {3, 0}};
        Mixer mixer;
        fadeIn(mixer, piece);
        std::size_t position = Mixer::crossfadeFrames;
        for (const std::size_t block : {3, 1, 2, 0, 10, 5}) {
            for (const AudioFrame frame : next(mixer, block))
                QCOMPARE(frame, piece[position++ % piece.size()]);
        }
    }

    void anEmptyPieceIsSilent()
    {
        Mixer mixer;
        fadeIn(mixer, {});
        QCOMPARE(next(mixer, 4), Frames(4));
    }

    void aCrossfadeKeepsItsPower()
    {
        Mixer mixer;
        fadeIn(mixer, {{10000, 0}});
        mixer.playMusic(tape({{0, 10000}}));
        const Frames fade = next(mixer, Mixer::crossfadeFrames);
        QCOMPARE(fade.front(), (AudioFrame{10000, 0}));
        QCOMPARE(fade.back(), (AudioFrame{0, 10000}));
        QVERIFY(std::ranges::is_sorted(fade, {}, &AudioFrame::right));
        for (const AudioFrame frame : fade)
            QVERIFY(std::abs(std::hypot(frame.left, frame.right) - 10000) < 1);
    }

    void anInterruptedFadeTurnsBackWithoutAJump()
    {
        Mixer mixer;
        mixer.playMusic(tape({{10000, 0}}));
        const AudioFrame reached = next(mixer, Mixer::crossfadeFrames / 2).back();
        mixer.playMusic(nullptr);
        const Frames fade = next(mixer, Mixer::crossfadeFrames / 2);
        QVERIFY(reached.left > 5000);
        QVERIFY(std::abs(fade.front().left - reached.left) <= 1);
        QCOMPARE(fade.back(), AudioFrame{});
    }

    void aPieceReplacedBeforeItSoundedIsNeverHeard()
    {
        Mixer mixer;
        mixer.playMusic(tape({{10000, 10000}}));
        mixer.playMusic(nullptr);
        QCOMPARE(next(mixer, 100), Frames(100));
    }

    void tooLoudASumIsTurnedDownNotCutOff()
    {
        Mixer mixer;
        for (int i = 0; i < 4; ++i)
            mixer.playEffect(tape({{-30000, 15000}, {15000, 0}}));
        const Frames loud = next(mixer, 2);
        QCOMPARE(loud[0], (AudioFrame{-Mixer::ceiling, Mixer::ceiling / 2}));
        QVERIFY(std::abs(loud[1].left - Mixer::ceiling / 2) < 10);

        next(mixer, framesPerSecond / 2);
        mixer.playEffect(tape({{20000, 0}}));
        QCOMPARE(next(mixer, 1), (Frames{{20000, 0}}));
    }

    void theOldestEffectGivesWay()
    {
        Mixer mixer;
        mixer.playEffect(tape({{1000, 0}}));
        for (std::size_t i = 0; i < Mixer::mostEffects; ++i)
            mixer.playEffect(tape({{0, 1}}));
        QCOMPARE(next(mixer, 1), (Frames{{0, Mixer::mostEffects}}));
    }
};

RATKING_TEST(MixerTest)
#include "mixer_test.moc"
