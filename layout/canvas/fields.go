package canvas

import "slices"

// WithoutFields returns a list that looks the same, and cannot be filled in on screen.
func (l List) WithoutFields() List {
	if !l.hasFields() {
		return l
	}
	var kept List
	for _, item := range l {
		switch item := item.(type) {
		case *Field:
		case *Group:
			group := *item
			group.Items = item.Items.WithoutFields()
			kept = append(kept, &group)
		case *Use:
			use := *item
			use.Form = item.Form.WithoutFields()
			kept = append(kept, &use)
		default:
			kept = append(kept, item)
		}
	}
	return kept
}

// WithoutFields returns f itself, which may be nil, unless it has fields.
func (f *Form) WithoutFields() *Form {
	if f == nil || !f.Items.hasFields() {
		return f
	}
	plain := *f
	plain.Items = f.Items.WithoutFields()
	return &plain
}

func (l List) hasFields() bool {
	return slices.ContainsFunc(l, func(item Item) bool {
		switch item := item.(type) {
		case *Group:
			return item.Items.hasFields()
		case *Use:
			return item.Form.Items.hasFields()
		}
		_, isField := item.(*Field)
		return isField
	})
}
