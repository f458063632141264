package explorer

import (
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestAPasteOpensWhatWasPasted(t *testing.T) {
	run := explore(t)

	run("ItReplacesTheOneBeforeAsDoesTextFromAPhonesKeyboard", func(b *tab) {
		b.visit("/?position=" + onePair)
		for _, put := range []func(string){func(text string) { b.paste(text, "#text") }, func(text string) { b.click("#text"); b.insert(text) }} {
			for i, text := range []string{first, second, "1003\n2000\n0002\n3010\n1 0\n", "3002\n0010\n0100\n2003\n0 1"} {
				put(text)
				b.scores([]string{"14 0 14 0", "16 0 16 0"}[i%2])
			}
		}
	})

	run("OneThatIsRefusedCanBeMended", func(b *tab) {
		b.refused = http.StatusBadRequest
		for _, board := range []string{
			strings.TrimSuffix(first, ",1,0") + "\n", "[[1,0,0,3],\n [2,0,0,0],\n [0,0,0,2],\n [3,0,1,0]]\r\n",
			"1 0 0 3\n2 0 0 0\n0 0 0 2\n3 0 1 0\n", "1003\n2000\n0002\n3010", "1\t0\t0\t3\r\n2\t0\t0\t0\r\n0\t0\t0\t2\r\n3\t0\t1\t0\r\n",
			"board = " + strings.TrimSuffix(first, ",1,0"),
		} {
			b.visit("/?position=" + second)
			b.paste(board, "#board")
			b.sees("#problem", "cannot be opened")
			b.write(",1,0")
			b.press("enter")
			b.scores("14 0 14 0")
		}

		// Nor need the typist wait for the refusal.
		release := b.stall(answers)
		b.paste(strings.TrimSuffix(second, ",0,1"), "#text")
		b.insert(",0,1")
		b.press("enter")
		release()
		b.scores("16 0 16 0")
		b.press("up")
		b.await(`$("#used").textContent`, "1")
	})

	run("ARowsLastCellMayBeEmpty", func(b *tab) {
		b.visit("/")
		row := "board\tr\tc\tnote\n" + strings.TrimSuffix(second, ",0,1") + "\t0\t1\t"
		b.paste(row, "#text")
		b.scores("16 0 16 0")
		b.await(`$("#text").value`, row)
	})

	run("EnterOpensWhatWasJustTyped", func(b *tab) {
		b.visit("/")
		for _, step := range [][2]string{{second, "16 0 16 0"}, {onePair, "3 0 3 0"}, {first, "14 0 14 0"}} {
			b.eval(`$("#text").focus()`)
			b.write(step[0])
			b.press("enter")
			b.scores(step[1])
		}
		b.await(`$("#several").selectedOptions[0].text`, "3 of 3: 14 keys")
	})

	run("ABadLineAmongManyIsSelectedAndInView", func(b *tab) {
		b.refused = http.StatusBadRequest
		b.visit("/")
		b.paste(strings.Repeat(second+"\r\n", 700)+loneCard+strings.Repeat("\r\n"+second, 300), "#board")
		b.sees("#problem", "Line 701")
		b.await(`((e) => e.value.slice(e.selectionStart, e.selectionEnd))(document.activeElement)`, loneCard)
		b.await(`Math.abs($("#text").scrollTop / $("#text").scrollHeight * 1001 - 700) < 2`, "true")
		b.write(first)
		b.press("enter")
		b.await(`$("#several").options[701]?.text`, "701 of 1,001: 14 keys")
	})

	run("AfterAPickFromTheListKeysPlay", func(b *tab) {
		b.visit("/")
		b.paste(second+"\n"+onePair+"\n"+first, "#text")
		b.scores("16 0 16 0")
		b.eval(`$("#several").focus()`)
		b.press("down")
		b.scores("3 0 3 0")
		b.press("down")
		b.scores("3 1 4 2")
	})

	run("ABlankOneKeepsTheGame", func(b *tab) {
		b.visit("/?keys=left&position=" + second)
		b.click("#open")
		b.sees("#problem", "blank")
		b.click("#dismiss")
		b.await(`$("#problem").textContent`, "")
		b.paste(" \n", "#text")
		b.sees("#problem", "blank")
		b.await(`$$("#fewest, #used").map((e) => e.textContent)`, "16,1")
	})

	run("ThePagesOwnLinkOpens", func(b *tab) {
		b.visit("/?face_up=1,0&keys=up&position=" + first)
		b.scores("13 1 13 1")
		link := b.eval(`location.href`)
		b.visit("/?position=" + second)
		b.paste(link+"\n", "#text")
		b.scores("13 1 13 1")
		b.await(`location.href`, link)
	})

	run("AllOfALongListCanBeReachedAndBackKeepsThePlaceInIt", func(b *tab) {
		b.visit("/")
		b.paste(strings.Repeat(second+"\n", 1000)+first+"\n"+onePair, "#text")
		b.scores("16 0 16 0")
		for _, last := range []string{"1,001 of 1,002: 14 keys", "1,002 of 1,002: 3 keys"} {
			b.await(`$("#several").lastChild.text`, last)
			b.eval(`($("#several").selectedIndex = $("#several").length - 1, $("#several").dispatchEvent(new Event("change")))`)
		}
		b.scores("3 0 3 0")
		b.eval("history.back()")
		b.await(`$("#several").selectedOptions[0].text`, "1,001 of 1,002: 14 keys")
		b.leaveAndComeBack()
		b.await(`$("#several").selectedOptions[0]?.text`, "1,001 of 1,002: 14 keys")
	})

	run("WhatIsWrongInALinkIsNamedAndTheAnswerShows", func(b *tab) {
		b.do(chromedp.EmulateViewport(360, 640))
		for link, notice := range map[string]string{
			"?position=" + second + "&faceup=0,0": "left out: faceup=0,0",
			"?position=" + second + "&position=1": "left out: position=1",
			"?at=-1&position=" + second:           "left out: at=-1",
			"?at=99&position=" + second:           "past the end of its keys, so it was left out: at=99",
			"?psition=" + second:                  "only the example",
			"?posiion=":                           "only the example",
		} {
			b.visit("/" + link)
			b.sees("#problem", notice)
			b.inView("#fewest", "#next")
			b.await(`location.search`, link)
		}
		b.visit("/" + firstLink + "&utm_content=a,b&keyword=c&post_id=1&fbclid=" + strings.Repeat("Iw_3", 40))
		b.await(`$("#problem").textContent + location.search`, firstLink)
	})

	run("ABadLinkStaysToBeMended", func(b *tab) {
		b.refused = http.StatusBadRequest
		link := "?position=" + loneCard
		b.visit("/" + link)
		b.click("#next")
		b.scores("14 1 13 0")
		b.sees("#problem", "The link cannot be opened")
		b.await(`location.search`, link)
		b.press("backspace up")
		b.await(`location.search`, firstLink+"&keys=up")
		b.eval("history.back()")
		b.sees("#problem", "The link cannot be opened")
		b.await(`location.search`, link)
	})
}
