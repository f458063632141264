package explorer

import (
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// clearWastefully opens the first example, clears it with two keys to spare, and returns the keys.
func (b *tab) clearWastefully() string {
	b.Helper()
	b.visit("/")
	keys := "up down " + b.eval(lineKeys)
	b.press(keys)
	b.scores("14 16 0 2")
	return keys
}

func TestLookingNeverDestroysAGame(t *testing.T) {
	run := explore(t)

	run("OnlyADifferentKeyCutsTheListAndBackMendsIt", func(b *tab) {
		keys := b.clearWastefully()
		for _, step := range [][2]string{
			{"#line button:nth-child(3)", "14 3 13 2"}, {"#next", "14 4 12 2"}, {"#undo", "14 3 13 2"},
			{"#losses button", "14 0 14 0"}, {`#keypad [data-key="up"]`, "14 1 15 2"}, {"#restart", "14 0 14 0"},
		} {
			b.click(step[0])
			b.scores(step[1])
			b.await(lineKeys, keys)
			b.sees("#review", "Key 1")
		}
		b.await(`$$("#best-keys kbd").length`, "14")
		b.press("enter")
		b.scores("14 1 13 0")
		b.await(`location.search`, firstLink+"&keys=enter")
		b.await(`$("#review").hidden`, "true")
		b.eval("history.back()")
		b.await(lineKeys, keys)
		b.sees("#review", "Key 1")
	})

	run("WatchFinishesAGameAndThenReplaysIt", func(b *tab) {
		b.visit("/?keys=left,enter&position=" + onePair)
		b.holdTimers()
		b.click("#next", "#next", "#undo", "#undo", "#watch")
		b.scores("3 3 1 1")
		b.eval(`elapse(1000)`)
		b.scores("3 4 0 1")
		b.sees("#watch", "Watch")
		b.click("#watch")
		b.scores("3 0 3 0")
		b.await(lineKeys, "left enter right enter")
		b.click("#line button")
		b.scores("3 1 3 1")
		b.click("#losses button")
		b.sees("#review", "Key 1")
		b.do(chromedp.Reload())
		b.sees("#review", "Key 1")
	})

	run("TheHeatMapTheEditorAndAReloadKeepIt", func(b *tab) {
		keys := b.clearWastefully()
		b.sees("#heat button:nth-child(2)", "16")
		for _, step := range [][3]string{{"#heat button:nth-child(2)", "16 0 16 0", "#undo"}, {"#edit", "14 0 14 0", "#edit"}} {
			b.click(step[0])
			b.scores(step[1])
			b.await(cards, "6")
			b.click(step[2])
			b.scores("14 16 0 2")
		}

		b.click("#line button:nth-child(3)")
		b.await(`location.search`, firstLink+"&keys="+strings.NewReplacer(" ", ",", "+", "-").Replace(keys)+"&at=3")
		entries := b.eval(`history.length`)
		b.do(chromedp.Reload())
		b.scores("14 3 13 2")
		b.await(lineKeys, keys)
		b.await(`history.length`, entries)
	})

	run("TheLinkCatchesUpIfTheBrowserRationsIt", func(b *tab) {
		b.visit("/")
		b.eval(`history.replaceState = () => { throw new DOMException("too often", "SecurityError") }`)
		b.press("enter")
		b.scores("14 1 13 0")
		b.eval(`delete history.replaceState`)
		b.await(`location.search`, firstLink+"&keys=enter")
	})

	run("AGameIsNoLongerThanItsLinkCanHold", func(b *tab) {
		b.visit("/?keys=" + strings.Repeat("left,", 999))
		b.press("left left")
		b.sees("#problem", "at most 1,000 keys")
		b.do(chromedp.Reload())
		b.scores("14 1000 14 1000")

		b.refused = http.StatusBadRequest
		b.visit("/?keys=" + strings.Repeat("left,", 1001))
		b.sees("#problem", "there are 1001")
		b.scores("14 0 14 0")
	})

	run("AnEditThatComesToNothingLeavesNoEntry", func(b *tab) {
		b.visit("/?position=" + second)
		b.paste(first, "#board")
		b.scores("14 0 14 0")
		entries := b.eval(`history.length`)
		b.click("#edit", "#cell-0")
		b.await(cards, "4")
		b.click("#undo", "#edit")
		b.sees("#edit", "Edit")
		b.await(`history.length + location.search`, entries+firstLink)
		b.eval("history.back()")
		b.scores("16 0 16 0")
	})

	run("AReloadInTheEditorKeepsTheEditAndTheGameBeforeIt", func(b *tab) {
		b.visit("/?keys=enter")
		b.click("#edit", "#cell-0")
		b.await(cards, "4")
		b.do(chromedp.Reload())
		b.await(cards, "4")
		b.eval("history.back()")
		b.scores("14 1 13 0")
	})

	run("AnEditIsOneStepAndCanBeUndone", func(b *tab) {
		b.visit("/?keys=enter")
		for _, takeBack := range []func(){func() { b.eval("history.back()") }, func() { b.click("#undo") }} {
			b.click("#edit", "#clear", "#cell-0", "#cell-1", "#cell-8", "#cell-9")
			b.await(cards, "4")
			b.press("backspace")
			b.await(cards, "2")
			b.click("#edit")
			b.scores("4 0 4 0")
			takeBack()
			b.scores("14 1 13 0")
			b.await(`location.search`, firstLink+"&keys=enter")
		}
	})
}

func TestLearningFromAGame(t *testing.T) {
	run := explore(t)

	run("TheBestLineCanBeWatchedAfterALossAndTheGameIsKept", func(b *tab) {
		keys := b.clearWastefully()
		b.stall(answers)
		b.click("#watch-best")
		b.scores("14 0 14 0")
		for range 14 {
			b.eval(`elapse(1000)`)
		}
		b.sees("#verdict", "No play is shorter")
		b.click("#go-back")
		b.scores("14 16 0 2")

		b.click("#best-keys button:nth-child(3)")
		b.scores("14 3 11 0")
		b.eval("history.back()")
		b.await(lineKeys, keys)
	})

	run("WithHintsOffAGameThatWasSeenClearedIsPlayedUngraded", func(b *tab) {
		b.visit("/?position=" + onePair)
		b.click("#next", "#next", "#next", "#restart", "#hints")
		for range 2 { // the second time, the keys are the player's own
			b.press("enter")
			b.scores("3 1 – –")
			b.do(chromedp.Reload())
			b.scores("3 1 – –")
			b.sees("#standing", "The start needs 3 keys")
			b.press("right enter")
			b.scores("3 3 0 0")
			b.click("#restart")
		}
	})

	run("AfterALossIsPickedByKeyboardEnterPlays", func(b *tab) {
		b.visit("/?keys=left,enter,up,right,enter&position=" + onePair)
		b.sees("#review h2", "2 losses")
		b.eval(`$("#losses button").focus()`)
		b.press("enter")
		b.scores("3 0 3 0")
		b.press("enter")
		b.scores("3 1 2 0")
	})
}
