package explorer

import (
	"net/http"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestASlowBackEnd(t *testing.T) {
	run := explore(t)

	run("AHungRequestShowsWaitingAndThenTheError", func(b *tab) {
		b.visit("/")
		release := b.stall(answers)
		b.press("enter") // the line's next key, which waits like any other
		b.eval(`elapse(1000)`)
		b.sees("#waiting", "Waiting")
		b.await(`$("#problem").textContent`, "")
		b.eval(`elapse(60000)`)
		b.sees("#problem", b.failure)
		b.await(`$("#waiting").hidden`, "true")
		b.scores("14 0 14 0")
		release()
		b.press("enter")
		b.scores("14 1 13 0")
		b.await(`$("#problem").textContent`, "")
	})

	run("LookingDoesNotWaitForIt", func(b *tab) {
		b.visit("/?keys=enter,down,down")
		release := b.stall(answers)
		b.press("left left")
		b.click("#undo", "#undo", "#undo") // two take back the keys that wait
		b.scores("14 2 12 0")
		b.press("left")
		b.click("#restart")
		b.scores("14 0 14 0")

		b.click("#watch")
		b.eval(`elapse(1000)`)
		b.click("#watch")
		b.eval(`elapse(1000)`)
		b.scores("14 2 12 0")
		release()
		b.press("up")
		b.await(`location.search`, firstLink+"&keys=enter,down,up")
	})

	run("KeysPressedAheadOfItCountInOrder", func(b *tab) {
		b.visit("/")
		release := b.stall(answers)
		b.press("left up backspace enter down")
		release()
		b.await(`location.search`, firstLink+"&keys=left,enter,down")
	})

	run("SoDoClicksInTheEditorButItsKeysAreNotPlayed", func(b *tab) {
		b.visit("/")
		release := b.stall(answers)
		b.click("#edit", "#clear", "#cell-0", "#cell-1", "#cell-4", "#cell-5", "#cell-8", "#cell-9", "#edit", "#edit")
		b.press("enter")
		release()
		b.sees("#edit", "Edit")
		b.press("up")
		b.await(`location.search`, "?position=1,1,0,0,2,2,0,0,3,3,0,0,0,0,0,0,1,0&keys=up")
	})

	run("KeysNeverReachAGameThatIsOnItsWay", func(b *tab) {
		for want, open := range map[string]func(){
			"19": func() { b.click("#deal") },
			"23": func() { b.click("#record") },
			"15": func() { b.click("#heat button") },
			"16": func() { b.paste(second, "#board") },
		} {
			b.visit("/?keys=enter")
			release := b.stall(answers)
			open()
			b.await(`getComputedStyle($("#stage")).opacity < 0.5`, "true")
			b.press("left left backspace enter")
			b.click("#restart", `#keypad [data-key="up"]`)
			b.scores("14 1 13 0")
			release()
			b.scores(want + " 0 " + want + " 0")
			b.press("down")
			b.await(`location.search.split("&")[1]`, "keys=down")
			b.mend()
		}
	})

	run("AWaitCanBeCancelled", func(b *tab) {
		for _, cancel := range []func(){func() { b.click("#cancel") }, func() { b.press("escape") }} {
			b.visit("/?keys=enter")
			release := b.stall(deals)
			b.click("#deal")
			b.eval(`elapse(1000)`)
			cancel()
			b.await(`$("#waiting").hidden`, "true")
			b.press("down")
			b.scores("14 2 12 0")
			release()
			b.press("down")
			b.await(`location.search`, firstLink+"&keys=enter,down,down")
		}
	})

	run("APasteThatIsRefusedDuringTheFirstLoadLeavesABoard", func(b *tab) {
		b.refused = http.StatusBadRequest
		release := b.stall(answers)
		b.do(chromedp.Navigate(b.url + "/?position=" + second))
		b.paste("hello", "h1")
		release()
		b.sees("#problem", "cannot be opened")
		b.scores("16 0 16 0")
		b.inView("#problem", "#board", "#text")
		b.await(`$("#text").value`, "hello")
	})

	run("ANewPositionDoesNotWaitForAStaleReply", func(b *tab) {
		b.visit("/")
		b.stall(deals)
		b.click("#deal")
		b.press("up")
		b.paste(second, "#text")
		b.scores("16 0 16 0")
	})
}

func TestAFailingBackEnd(t *testing.T) {
	run := explore(t)

	run("AnErrorMovesNothingAndStaysUntilAKeyPlays", func(b *tab) {
		b.do(chromedp.EmulateViewport(360, 640))
		b.visit("/?keys=enter&position=" + onePair)
		before := b.eval(layout)
		b.fail(answers)
		b.click(`#keypad [data-key="down"]`)
		b.sees("#problem", b.failure)
		b.await(layout, before)
		b.click("#undo", "#watch")
		b.scores("3 3 0 0")
		b.click("#language")
		b.sees("#problem", "확인하세요")
		b.mend()
		b.click("#language", "#restart", `#keypad [data-key="up"]`)
		b.scores("3 1 3 1")
		b.await(`$("#problem").textContent + `+layout, before)
	})

	run("TheFirstLoadAndADealCanBeTriedAgain", func(b *tab) {
		b.fail(answers)
		b.do(chromedp.Navigate(b.url + "/?position=" + second))
		b.sees("#problem", b.failure)
		b.mend()
		b.click("#retry")
		b.scores("16 0 16 0")

		b.fail(deals)
		b.click("#deal")
		b.sees("#problem", b.failure)
		b.mend()
		b.click("#retry")
		b.scores("19 0 19 0")
	})

	run("KeysThatFailedAreNeverPlayed", func(b *tab) {
		b.visit("/?keys=enter,down")
		b.fail(answers)
		for range 3 {
			b.press("left")
			b.sees("#problem", b.failure)
			b.await(`$("#retry").hidden`, "true")
			b.click("#dismiss")
		}
		b.mend()
		b.press("down")
		b.await(`location.search`, firstLink+"&keys=enter,down,down")
	})

	run("TryAgainGoesOnceTheGameHasChanged", func(b *tab) {
		b.visit("/?keys=enter,down")
		b.fail(deals)
		b.click("#deal")
		b.sees("#retry", "Try again")
		b.click("#restart")
		b.scores("14 0 14 0")
		b.await(`$("#retry").hidden`, "true")
	})

	run("TheCountsAreAskedForAgain", func(b *tab) {
		b.fail(counts)
		b.visit("/")
		b.await(`performance.getEntriesByType("resource").some((e) => e.responseStatus === 502)`, "true")
		b.sees("#standing", "Waiting")
		b.mend()
		b.sees("#standing", "needs 14 keys")
		b.sees("#deal", "Deal")
	})

	run("BackAndForwardDoNotNeedItEvenAfterAReload", func(b *tab) {
		b.visit("/?face_up=1,0&keys=up&position=" + first)
		b.paste(second, "#board")
		b.scores("16 0 16 0")
		b.click("#record")
		b.scores("23 0 23 0")
		b.do(chromedp.Reload())
		b.scores("23 0 23 0")
		b.fail(answers)
		for _, step := range [][2]string{{"back", "16 0 16 0"}, {"back", "13 1 13 1"}, {"forward", "16 0 16 0"}, {"back", "13 1 13 1"}} {
			b.eval("history." + step[0] + "()")
			b.scores(step[1])
		}
		b.await(`location.search`, firstLink+"&face_up=1,0&keys=up")
	})

	run("ThePageWorksWithoutATable", func(b *tab) {
		b.refused = http.StatusServiceUnavailable
		b.divert(Handler(nil), answers, counts)
		b.visit("/")
		b.scores("14 0 14 0")
		b.sees("#standing", "no table")
	}, "server")
}
