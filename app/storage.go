package app

// storage is one of the browser's key-value stores, by its name. Any use of it may throw.
type storage string

const (
	tabStorage     storage = "sessionStorage"
	lastingStorage storage = "localStorage"
)

func (s storage) Store(key, value string) (done bool) {
	return tryJS(func() { window().Get(string(s)).Call("setItem", key, value) })
}

func (s storage) Fetch(key string) (value string) {
	tryJS(func() {
		if stored := window().Get(string(s)).Call("getItem", key); stored.Truthy() {
			value = stored.String()
		}
	})
	return value
}

func (s storage) Remove(key string) {
	tryJS(func() { window().Get(string(s)).Call("removeItem", key) })
}
