package source

// Unlisted is like Bytes, for a file that is not a source and so is left out of Hashes.
func (r *Root) Unlisted(name string) ([]byte, error) { return NewRoot(r.files, r.display).Bytes(name) }
