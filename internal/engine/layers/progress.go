package layers

import "context"

type progressKey struct{}

// WithProgress returns a context with which [Solve] reports the share of its work that is done,
// often, and from any of its workers. It travels in the context, as net/http/httptrace does, so that
// it reaches through lookup.Build and adds nothing to that public call.
func WithProgress(ctx context.Context, report func(done float64)) context.Context {
	return context.WithValue(ctx, progressKey{}, report)
}

func progressOf(ctx context.Context) func(done float64) {
	if report, ok := ctx.Value(progressKey{}).(func(float64)); ok {
		return report
	}
	return func(float64) {}
}
