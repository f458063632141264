package explorer

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// layout is where on the screen the board and its buttons are.
const layout = `$$("#board, #keypad button, #controls button").map((e) => JSON.stringify(e.getBoundingClientRect()))`

func TestNothingMovesUnderTheFinger(t *testing.T) {
	explorer := explore(t)
	run := func(name string, test func(*tab)) {
		explorer(name, func(b *tab) {
			b.do(chromedp.EmulateViewport(360, 640))
			test(b)
		})
	}

	run("TheLastEnterCanBeTappedTwice", func(b *tab) {
		b.visit("/?keys=down,up,enter,right&position=" + onePair)
		before := b.eval(layout)
		x, y := b.aim(`#keypad [data-key="enter"]`)
		b.tap(x, y, time.Second)
		b.sees("#review", "Key 1")
		b.await(layout, before)
		b.tap(x, y, time.Second)
		b.sees("#verdict", "Cleared in 5 keys")
		b.click("#undo")
		b.scores("3 4 1 2")
	})

	run("TheAnswerOrTheErrorIsInView", func(b *tab) {
		b.refused = http.StatusBadRequest
		b.visit("/")
		b.sees("#help", "Tap")
		b.paste(loneCard, "#text")
		b.inView("#problem", "#text")
		b.paste(second, "#text")
		b.scores("16 0 16 0")
		b.inView("#fewest", "#board", "#keypad", "#next", "#watch")
	})

	run("ADoubleTapDoesNotFollowTheScroll", func(b *tab) {
		b.visit("/")
		b.eval(`$("#stage").scrollIntoView()`)
		_, to := b.aim(`#keypad [data-key="down"]`)
		// Put the button where the keypad will be, once the board is back in view.
		_, from := b.aim("#deal")
		b.eval(fmt.Sprintf(`scrollBy(0, %f)`, from-to))
		x, y := b.aim("#deal")
		b.tap(x, y, time.Second)
		b.scores("19 0 19 0")
		b.await(fmt.Sprintf(`document.elementFromPoint(%f, %f).matches("#keypad button")`, x, y), "true")
		b.tap(x, y, 200*time.Millisecond)
		b.click("#next")
		b.await(`location.search.replace(/^[^&]*/, "")`, "&at=1")
	})
}

func TestTheReviewMovesNothing(t *testing.T) {
	run := explore(t)
	for _, size := range [][2]int64{{1024, 768}, {1280, 800}, {360, 640}} {
		run(fmt.Sprintf("%dx%d", size[0], size[1]), func(b *tab) {
			b.do(chromedp.EmulateViewport(size[0], size[1]))
			b.visit("/?keys=left,left,left,left,enter&position=" + onePair)
			b.eval(`scrollTo(0, 9999)`)
			if size[0] < 820 { // a phone has the board on its first screen only
				b.eval(`$("#stage").scrollIntoView()`)
			}
			before := b.eval(layout + ` + scrollY`)
			b.press("right enter")
			b.sees("#review", "Key 4")
			b.await(layout+` + scrollY`, before)
			b.click("#losses li:last-child button")
			b.scores("3 3 3 3")
			b.await(layout+` + scrollY`, before)
			b.inView("#fewest", "#board", "#losses [aria-current]")
		})
	}
}

func TestAWastedKeyMovesNoPanel(t *testing.T) {
	const panels = `$$(".panel, #deal, #heat").map((e) => JSON.stringify(e.getBoundingClientRect()))`
	const eightPairs = "1,2,3,4,5,6,7,8,8,7,6,5,4,3,2,1,0,0"
	run := explore(t)
	for _, size := range [][2]int64{{1024, 768}, {1280, 800}} {
		run(fmt.Sprintf("%dx%d", size[0], size[1]), func(b *tab) {
			b.do(chromedp.EmulateViewport(size[0], size[1]))
			for _, position := range []string{first, eightPairs} {
				b.visit("/?position=" + position)
				before := b.eval(panels)
				b.press(strings.Repeat("left ", 30))
				b.sees("#used", "30")
				b.await(panels, before)
				b.press(strings.Join(strings.Fields(b.eval(lineKeys))[30:], " "))
				b.sees("#verdict", "Cleared")
				b.await(panels, before)
				b.inView("#watch-best", "#line li:last-child button:last-child")
			}
		}, "server")
	}
}

func TestAPhoneOnItsSideShowsTheWholeStage(t *testing.T) {
	run := explore(t)
	for _, size := range [][2]int64{{740, 340}, {568, 320}, {844, 390}} {
		run(fmt.Sprintf("%dx%d", size[0], size[1]), func(b *tab) {
			b.do(chromedp.EmulateViewport(size[0], size[1]))
			b.visit("/")
			b.inView("#fewest", "#board", "#keypad", `#keypad [data-key="ctrl+right"]`, "#restart", "#edit")
			b.await(`document.documentElement.scrollWidth <= innerWidth`, "true")
		}, "server")
	}
}
