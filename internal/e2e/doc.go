// Package e2e drives the built program in real Chromium. Its tests have the
// build tag e2e and its benchmarks also bench; build.sh runs them.
package e2e
