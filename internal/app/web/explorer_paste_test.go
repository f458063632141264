package web

import (
	"net/http"
	"strings"
	"testing"
)

func TestAPasteOpensWhatWasPasted(t *testing.T) {
	run := explore(t)

	run("ItReplacesTheOneBefore", func(b *tab) {
		b.visit("/?position=" + onePair)
		for _, texts := range [][2]string{{first, second}, {"1003\n2000\n0002\n3010\n1 0\n", "3002\n0010\n0100\n2003\n0 1\n"}} {
			b.paste(texts[0], "#text")
			b.scores("14 0 14 0")
			b.paste(texts[1], "#text")
			b.scores("16 0 16 0")
		}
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

	run("TheLastOfManyPositionsCanBeReached", func(b *tab) {
		b.visit("/")
		b.paste(strings.Repeat(second+"\n", 1001)+onePair, "#text")
		b.scores("16 0 16 0")
		for _, last := range []string{"1,001 of 1,002: 16 keys", "1,002 of 1,002: 3 keys"} {
			b.await(`$("#several").lastChild.text`, last)
			b.eval(`($("#several").selectedIndex = $("#several").length - 1, $("#several").dispatchEvent(new Event("change")))`)
		}
		b.scores("3 0 3 0")
	})

	run("WhatALinkHasTooMuchIsNamed", func(b *tab) {
		for _, extra := range []string{"faceup=0,0", "position=1", "at=99", "at=-1"} {
			link := "?position=" + second + "&" + extra
			b.visit("/" + link)
			b.scores("16 0 16 0")
			b.sees("#problem", "left out: "+extra)
			b.await(`location.search`, link)
		}
	})

	run("ABadLinkStaysToBeMended", func(b *tab) {
		b.refused = http.StatusBadRequest
		link := "?position=" + loneCard
		b.visit("/" + link)
		b.click("#next")
		b.scores("14 1 13 0")
		b.sees("#problem", "on one card")
		b.await(`location.search`, link)
		b.press("backspace up")
		b.await(`location.search`, firstLink+"&keys=up")
		b.eval("history.back()")
		b.sees("#problem", "on one card")
		b.await(`location.search`, link)
	})
}
