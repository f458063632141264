package explorer

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

const (
	firstLink = "?position=1,0,0,3,2,0,0,0,0,0,0,2,3,0,1,0,1,0"
	cards     = `$$("[data-card]").length`
	lineKeys  = `$$("#line button").map((e) => e.dataset.key).join(" ")`
)

func TestExplorer(t *testing.T) {
	run := explore(t, "APastedPositionIsPlayedAndShared")

	run("APastedPositionIsPlayedAndShared", func(b *tab) {
		b.visit("/?position=" + second)
		b.scores("16 0 16 0")
		b.paste(first, "#text")
		b.scores("14 0 14 0")
		b.await(`$$("#heat button").map((e) => e.textContent).join(" ")`, "15 16 15 15 14 15 15 15 15 15 15 14 15 15 14 15")
		b.await(`$("[data-here]").dataset.here`, "14")
		b.press(b.eval(lineKeys))
		b.scores("14 14 0 0")
		b.await(cards, "0")
		b.sees("#verdict", "No play is shorter")

		b.await(`location.search.split("&")[0]`, firstLink)
		b.do(chromedp.Reload())
		b.scores("14 14 0 0")
		b.await(`performance.getEntriesByType("resource").every((e) => e.name.startsWith(location.origin + "/"))`, "true")
	})

	run("ShiftStandsInForCtrlAndKeysCanBeUndone", func(b *tab) {
		b.visit("/")
		b.press("shift+right")
		b.await(`$("#board").getAttribute("aria-activedescendant")`, "cell-7")
		b.press("down backspace")
		b.scores("14 1 15 2")
		b.click("#undo")
		b.scores("14 0 14 0")
		b.press("enter") // the clicked button must not take it
		b.scores("14 1 13 0")
		b.await(`$("[data-up]").id`, "cell-4")
	})

	run("OnScreenKeysShowCostsAndWithHintsOffOnlyTheEndGradesThem", func(b *tab) {
		const grades = `[$$("#keypad .cost, [data-lost], [data-some]").length, $("#status").textContent, $("[data-here]").dataset.here].join(" ")`
		b.do(chromedp.EmulateViewport(360, 740))
		b.visit("/?position=" + onePair)
		b.await(`$$("#keypad .cost").map((e) => e.textContent).join(" ")`, "+1 +2 +1 +1 +1 +2 +1 +1 best")
		b.click("#hints", `#keypad [data-key="down"]`)
		b.await(grades, "0 1 key used. 3")
		for key := range strings.FieldsSeq("up enter ctrl+right enter") {
			b.click(`#keypad [data-key="` + key + `"]`)
		}
		b.scores("3 5 0 2")
		b.await(`$$("#losses li").map((e) => e.textContent)`, "Key 1↓+2best:Enter")
		b.await(`document.documentElement.scrollWidth <= innerWidth`, "true")
		b.click("#losses button")
		b.scores("3 0 3 0")
		b.await(grades, "1 0 keys used, 3 to go, 0 lost. 3")
	})

	run("TypingAndButtonsKeepTheirKeys", func(b *tab) {
		b.visit("/")
		b.click("#text")
		b.insert("12")
		b.press("left shift+enter backspace backspace")
		b.await(`$("#text").value`, "2")
		b.eval(`$("#next").focus()`)
		b.press("enter enter")
		b.scores("14 2 12 0")
	})

	run("APositionIsClickedTogether", func(b *tab) {
		b.visit("/")
		b.click("#edit", "#clear", "#cell-0")
		b.sees("#prompt", "second card of picture 1")
		b.click("#cell-1", "#cell-8", "#cell-9")
		b.await(cards, "4")
		b.click("#cell-9", "[value=cursor]", "#cell-4", "[value=faceUp]")
		b.press("up right enter escape")
		b.await(`location.search`, "?position=1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0&face_up=0,1")
		b.press("up enter")
		b.scores("2 2 0 0")
	})

	run("ADealHasTheChosenDifficultyWhichIsKept", func(b *tab) {
		b.visit("/")
		b.aim("#difficulty")
		b.eval(`$("#difficulty").focus()`)
		b.press("right")
		b.sees("#difficulty-shown", "20 keys")
		b.click("#deal")
		b.scores("20 0 20 0")
		b.await(cards, "8")
		b.leaveAndComeBack()
		b.sees("#difficulty-shown", "20 keys")
	})

	run("SeveralPositionsAreListedAndASmallTableSaysSo", func(b *tab) {
		b.visit("/")
		b.paste(second+"\n"+fivePairs, "#text")
		b.scores("16 0 16 0")
		b.eval(`$("#several").focus()`)
		b.press("down")
		b.scores("19 0 19 0")
		b.sees("#census-title", "up to 4 pairs")
		b.sees("#standing", "live solver")
		b.eval(`Object.assign(localStorage, {pairs: 8, "difficulty-share": 1})`) // as chosen with a larger table
		b.visit("/")
		b.sees("#hardest", "with 4 pairs")
		b.click("#deal")
		b.scores("23 0 23 0")
	})

	run("TheLanguageIsTheBrowsersUntilItIsSwitched", func(b *tab) {
		b.prefer("fr,ko-KR,en")
		b.visit("/")
		b.await(`document.documentElement.lang`, "ko")
		b.sees(".score", "최소 조작 횟수")
		b.await(`document.body.innerHTML.includes("undefined")`, "false")
		b.click("#language")
		b.sees("#standing", "needs 14 keys")
		b.visit("/")
		b.await(`[document.documentElement.lang, localStorage.language]`, "en,en")
	})

	run("HostileTextStaysText", func(b *tab) {
		b.refused = http.StatusBadRequest
		b.visit("/?position=" + second + "&face_up=" + url.QueryEscape(hostile))
		b.sees("#problem", hostile)
		b.scores("14 0 14 0")
		b.paste(second+"\n"+loneCard+" # "+hostile, "#text")
		b.sees("#problem", "Line 2: ")
		b.await(`$$("img").length`, "1")
	})

	run("HintsOffHidesTheLineAndTheMapUntilAsked", func(b *tab) {
		b.visit("/")
		b.click("#hints", "#next", "#watch")
		b.press("up")
		b.scores("14 1 – –")
		b.do(chromedp.Reload())
		b.scores("14 1 – –")
		b.await(lineKeys, "up")
		b.await(`$$("#heat, #comparison, #keypad .cost").some((e) => e.checkVisibility())`, "false")
		b.click("#show-heat")
		b.sees("#heat", "14")
		b.await(lineKeys, "up")
		b.click("#show-line")
		b.await(`$$("#line button").length`, "16")
		b.paste(second, "#text")
		b.scores("16 0 – –")
		b.await(`$$("#heat, #line button").some((e) => e.checkVisibility())`, "false")
	})

	run("CtrlZWorksInAnyLayout", func(b *tab) {
		b.visit("/?keys=enter,down,down,enter,up")
		for _, key := range [][2]string{{"z", "KeyZ"}, {"Z", "KeyZ"}, {"ㅋ", "KeyZ"}, {"Process", "KeyZ"}, {"z", "KeyW"}} {
			b.shortcut(key[0], key[1])
		}
		b.scores("14 0 14 0")
		b.shortcut("y", "KeyZ") // as in German
		b.scores("14 1 13 0")
	})

	run("TheStartIsCopiedAsATest", func(b *tab) {
		b.visit("/?keys=enter")
		b.click("#copy")
		b.sees("#copied", "Copied")
		b.click("#record")
		b.scores("23 0 23 0")
		b.command("paste")
		b.await(`$("#text").value`, "assert solution([[1,0,0,3], [2,0,0,0], [0,0,0,2], [3,0,1,0]], 1, 0) == 14")
		b.scores("14 0 14 0")
		b.visit("/?face_up=1,0&position=" + first)
		b.sees("#copied", "cannot have a card face up")
	})
}
