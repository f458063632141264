package web

import (
	"net/http"
	"testing"

	"github.com/chromedp/chromedp"
)

// holdTimers stops the page's clock. From then on its timers fire, and its requests time
// out, only when the test calls elapse.
func (b *tab) holdTimers() {
	b.Helper()
	b.eval(`(() => {
		const timers = new Map();
		let count = 0;
		window.setTimeout = (f, delay, ...args) => (timers.set(--count, {delay, fire: () => f(...args)}), count);
		window.clearTimeout = (id) => timers.delete(id);
		AbortSignal.timeout = (delay, stop = new AbortController()) => (setTimeout(() => stop.abort(), delay), stop.signal);
		window.elapse = (most) => [...timers].forEach(([id, {delay, fire}]) => delay <= most && timers.delete(id) && fire());
	})()`)
}

func TestASlowOrAbsentServer(t *testing.T) {
	run := explore(t)

	run("AHungRequestShowsWaitingAndThenTheError", func(b *tab) {
		b.visit("/")
		b.holdTimers()
		b.stall()
		b.press("up")
		b.eval(`elapse(1000)`)
		b.sees("#waiting", "Waiting")
		b.await(`$("#problem").textContent`, "")
		b.eval(`elapse(10000)`)
		b.sees("#problem", "does not answer")
		b.await(`$("#waiting").hidden`, "true")
		b.scores("14 0 14 0")
	})

	run("PauseLetsNoMoreKeysPlay", func(b *tab) {
		b.visit("/")
		b.holdTimers()
		release := b.stall()
		b.click("#watch")
		b.eval(`elapse(1000)`)
		b.scores("14 2 12 0")
		b.click("#watch")
		b.eval(`elapse(1000)`)
		b.scores("14 2 12 0")

		// Nor does a step that waits behind a slow key.
		b.click("#restart", `#keypad [data-key="up"]`, "#watch")
		b.eval(`elapse(1000)`)
		b.click("#watch", "#undo")
		release()
		b.await(`location.search`, firstLink+"&keys=up&at=0")
	})

	run("KeysPressedAheadOfTheServerCountInOrder", func(b *tab) {
		b.visit("/")
		keys, release := b.eval(lineKeys), b.stall()
		b.press("up backspace " + keys)
		release()
		b.scores("14 14 0 0")
	})

	run("ANewPositionDoesNotWaitForAStaleReply", func(b *tab) {
		b.visit("/")
		b.holdTimers()
		b.stall("sample")
		b.click("#deal")
		b.press("up")
		b.paste(second, "#text")
		b.scores("16 0 16 0")
	})

	run("TheCountsAreAskedForAgain", func(b *tab) {
		b.fail("stats")
		b.visit("/")
		b.await(`performance.getEntriesByName(location.origin + "/api/v1/stats").length > 0`, "true")
		b.sees("#standing", "Waiting")
		b.mend()
		b.sees("#standing", "needs 14 keys")
		b.sees("#deal", "Deal")
	})

	run("ThePageWorksWithoutATable", func(b *tab) {
		b.refused = http.StatusServiceUnavailable
		b.divert(newHandler(b, 0))
		b.visit("/")
		b.scores("14 0 14 0")
		b.sees("#standing", "no table")
	})

	run("AnErrorOutlastsLookingAndFollowsTheLanguage", func(b *tab) {
		b.do(chromedp.EmulateViewport(360, 640))
		b.visit("/?keys=enter&position=" + onePair)
		b.fail()
		b.press("down")
		b.sees("#problem", "does not answer")
		b.click("#undo", "#watch")
		b.scores("3 3 0 0")
		b.click("#language")
		b.sees("#problem", "서버가 응답하지 않습니다")
	})

	run("BackNeedsNoServerEvenAfterAReload", func(b *tab) {
		b.visit("/?keys=up")
		b.paste(second, "#text")
		b.scores("16 0 16 0")
		b.do(chromedp.Reload())
		b.scores("16 0 16 0")
		b.fail()
		b.eval("history.back()")
		b.scores("14 1 15 2")
		b.await(`location.search`, firstLink+"&keys=up")
	})
}
