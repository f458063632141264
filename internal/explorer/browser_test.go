package explorer

import (
	"cmp"
	"context"
	"fmt"
	"net/http/httptest"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// patience ends a test that would otherwise hang. No test that passes waits it out.
const patience = 2 * time.Minute

// All the tests share a headless browser, which starts when one needs it, and a folder for the site.
var (
	chromium string // its path, if there is one
	browser  context.Context
	siteDir  string
)

func TestMain(m *testing.M) {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome", "chrome"} {
		path, _ := exec.LookPath(name)
		chromium = cmp.Or(chromium, path)
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(chromium), chromedp.DisableGPU, chromedp.StartTimeout(patience),
		chromedp.Flag("force-prefers-reduced-motion", true),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-back-forward-cache", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))...) // Chromium has no sandbox for root
	defer stop()
	browser, stop = chromedp.NewContext(allocator)
	defer stop()
	var err error
	if siteDir, err = os.MkdirTemp("", "cardmatch-site"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(siteDir)
	m.Run()
}

// explore returns a function that runs a subtest in a tab of its own, once for each back end,
// or only for those named. With -short it runs only the subtests in quick.
func explore(t *testing.T, quick ...string) func(name string, test func(*tab), only ...string) {
	if testing.Short() && len(quick) == 0 {
		t.Skip("a browser is too slow for -short")
	}
	if chromium == "" && os.Getenv("CARDMATCH_TEST_ALL") == "" {
		t.Skip("there is no chromium on PATH; install it to test the explorer")
	}
	if err := chromedp.Do(browser); err != nil {
		t.Fatal("chromium does not start: ", err)
	}
	ends := backEnds(t)
	return func(name string, test func(*tab), only ...string) {
		if testing.Short() && !slices.Contains(quick, name) {
			return
		}
		for _, end := range ends {
			if len(only) == 0 || slices.Contains(only, end.name) {
				t.Run(name+"/"+end.name, func(t *testing.T) { test(newTab(t, end)) })
			}
		}
	}
}

// A tab is a visitor of a server of its own, with no storage or history. Tests take turns in
// one real tab, which is much quicker than a new one for each.
type tab struct {
	*testing.T
	ctx context.Context
	url string
	backEnd
	// diverted has what answers in the stead of a part of the back end.
	diverted sync.Map
	// refused is the status of the requests that the test has made fail. Chromium logs those.
	refused int
	// noisy is set if the test breaks the page's own files, which Chromium logs in many ways.
	noisy bool
	// clock dates the clicks, so that the test says which make a double tap, and not the machine's load.
	clock time.Time
}

// newTab returns a tab that fails the test on anything in its console.
func newTab(t *testing.T, end backEnd) *tab {
	b := &tab{T: t, backEnd: end, clock: time.Now().Add(patience)}
	server := httptest.NewServer(b)
	t.Cleanup(server.Close)
	ctx, cancel := context.WithTimeout(browser, patience)
	t.Cleanup(cancel)
	b.ctx, b.url = ctx, server.URL+end.folder
	b.do(chromedp.Navigate("about:blank"), chromedp.EmulateViewport(1280, 900))
	instruct(b, page.ResetNavigationHistory, struct{}{})
	instruct(b, network.ClearBrowserCache, struct{}{}) // an earlier server may have had the same port
	b.prefer("en-US")

	messages := chromedp.Console(ctx)
	t.Cleanup(func() {
		if t.Failed() {
			return
		}
		// Messages keep their order, so this one comes after all of the page's.
		b.eval(`localStorage.clear(), console.log("the end")`) // a later server may get the same port
		for m, err := range messages {
			check(t, err)
			if m.Text == "the end" {
				break
			}
			if !b.noisy && !strings.Contains(m.Text, fmt.Sprintf("responded with a status of %d ", b.refused)) {
				t.Errorf("console: %v", m)
			}
		}
	})
	return b
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	check(b, chromedp.Do(b.ctx, steps...))
}

// instruct gives the browser a command of its protocol.
func instruct[P, R any](b *tab, command cdp.Command[P, R], params P) {
	b.Helper()
	_, err := chromedp.Call(b.ctx, command, params)
	check(b, err)
}

func (b *tab) prefer(language string) {
	instruct(b, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "test", AcceptLanguage: language})
}

func (b *tab) visit(path string) {
	b.Helper()
	b.do(chromedp.Navigate(b.url + path))
	b.await(`$("main").hidden`, "false")
	// The counts come apart from the game, and the dealer then moves what is below it.
	if _, diverted := b.diverted.Load(counts); !diverted {
		b.await(`$("#dealer").hidden`, "false")
	}
}

// leaveAndComeBack goes to another page and Back, which loads the explorer anew.
func (b *tab) leaveAndComeBack() {
	b.Helper()
	b.do(chromedp.Navigate("about:blank"), chromedp.NavigateBack())
	b.await(`$("#dealer").hidden`, "false")
}

// prelude is what the tests' JavaScript may use.
const prelude = `const $ = (s) => document.querySelector(s), $$ = (s) => [...document.querySelectorAll(s)];`

// eval returns the value of a JavaScript expression, as text.
func (b *tab) eval(expression string) string {
	b.Helper()
	text, err := chromedp.Run(b.ctx, chromedp.Evaluate[string](
		fmt.Sprintf(`(async () => { %s return String(await (%s)) })()`, prelude, expression), chromedp.EvalAwaitPromise))
	check(b, err)
	return text
}

// await waits until a JavaScript expression has a value.
func (b *tab) await(expression, want string) {
	b.Helper()
	got := b.eval(fmt.Sprintf(`(async () => {
		const end = Date.now() + %d;
		while (String(%[2]s) !== %[3]q && Date.now() < end) await new Promise(requestAnimationFrame);
		return %[2]s;
	})()`, patience.Milliseconds()/2, expression, want))
	if got != want {
		b.Fatalf("%s is %q, want %q", expression, got, want)
	}
}

// sees waits until the element at a selector shows some text.
func (b *tab) sees(selector, text string) {
	b.Helper()
	b.await(fmt.Sprintf(`$(%[1]q)?.checkVisibility() && $(%[1]q).textContent.includes(%[2]q) ? %[2]q : $(%[1]q)?.outerHTML`, selector, text), text)
}

// scores waits for the fewest keys, and those used, to go and lost.
func (b *tab) scores(want string) {
	b.Helper()
	b.await(`$$(".score dd").map((e) => e.textContent).join(" ")`, want)
}

// inView waits until the elements at some selectors are wholly on screen, with nothing over their middles.
func (b *tab) inView(selectors ...string) {
	b.Helper()
	for _, selector := range selectors {
		b.await(fmt.Sprintf(`((e, box = e.getBoundingClientRect()) =>
			box.top >= 0 && box.bottom <= innerHeight && box.left >= 0 && box.right <= innerWidth &&
			e.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)))($(%q))`, selector), "true")
	}
}

// aim scrolls to an element, and returns its middle.
func (b *tab) aim(selector string) (x, y float64) {
	b.Helper()
	b.await(fmt.Sprintf(`$(%q)?.checkVisibility()`, selector), "true")
	_, err := fmt.Sscan(b.eval(fmt.Sprintf(`((e) => {
		e.scrollIntoView({block: "nearest"});
		const box = e.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2].join(" ");
	})($(%q))`, selector)), &x, &y)
	check(b, err)
	return x, y
}

// tap clicks on whatever is at a point, some time after the click before.
func (b *tab) tap(x, y float64, after time.Duration) {
	b.Helper()
	b.clock = b.clock.Add(after)
	when := input.TimeSinceEpoch(float64(b.clock.UnixMilli()) / 1000)
	for _, kind := range []input.DispatchMouseEventType{input.DispatchMouseEventTypeMousePressed, input.DispatchMouseEventTypeMouseReleased} {
		instruct(b, input.DispatchMouseEvent, input.DispatchMouseEventParams{
			Type: kind, X: x, Y: y, Button: input.MouseButtonLeft, ClickCount: 1, Timestamp: when})
	}
}

// click finds its point and clicks there, because an element may be redrawn at any moment.
func (b *tab) click(selectors ...string) {
	b.Helper()
	for _, selector := range selectors {
		x, y := b.aim(selector)
		b.tap(x, y, time.Second)
	}
}

// shortcut presses Ctrl with the key at code, which the keyboard's layout takes for key.
func (b *tab) shortcut(key, code string) {
	b.Helper()
	instruct(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Key: key, Code: code, Modifiers: chromedp.ModifierCtrl.Int64()})
}

// press takes names such as "up", "ctrl+left", "shift+down" and "enter", between spaces.
func (b *tab) press(names string) {
	b.Helper()
	keys := map[string]string{"up": kb.ArrowUp, "down": kb.ArrowDown, "left": kb.ArrowLeft, "right": kb.ArrowRight,
		"enter": kb.Enter, "backspace": kb.Backspace, "escape": kb.Escape}
	modifiers := map[string]chromedp.Modifier{"ctrl": chromedp.ModifierCtrl, "shift": chromedp.ModifierShift}
	for name := range strings.FieldsSeq(names) {
		modifier, _, _ := strings.Cut(name, "+")
		key := kb.Keys[[]rune(keys[strings.TrimPrefix(name, modifier+"+")])[0]]
		// chromedp.KeyEvent sends Enter's character apart, where the page could not cancel it.
		down := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Key: key.Key, Code: key.Code, Text: key.Text,
			WindowsVirtualKeyCode: key.Windows, Modifiers: modifiers[modifier].Int64()}
		up := down
		up.Type, up.Text = input.DispatchKeyEventTypeKeyUp, ""
		instruct(b, input.DispatchKeyEvent, down)
		instruct(b, input.DispatchKeyEvent, up)
	}
}

// insert puts text where the focus is, with no key and no paste, as a phone's keyboard does.
func (b *tab) insert(text string) {
	b.Helper()
	instruct(b, input.InsertText, input.InsertTextParams{Text: text})
}

// write types text where the focus is, a character at a time.
func (b *tab) write(text string) {
	b.Helper()
	for _, character := range text {
		b.insert(string(character))
	}
}

// paste takes text through the browser's clipboard to the element at a selector.
func (b *tab) paste(text, selector string) {
	b.Helper()
	b.eval(fmt.Sprintf(`addEventListener("copy", (e) => { e.clipboardData.setData("text/plain", %q); e.preventDefault() }, {once: true})`, text))
	b.command("copy")
	b.click(selector)
	b.command("paste")
}

func (b *tab) command(name string) {
	b.Helper()
	instruct(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Commands: []string{name}})
}
