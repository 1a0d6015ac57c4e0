package canvas

import "iter"

// Forms yields, once each, the forms that lists use, and the forms within those.
func Forms(lists ...List) iter.Seq[*Form] {
	return func(yield func(*Form) bool) {
		seen := map[*Form]bool{}
		var search func(List) bool
		search = func(list List) bool {
			for _, item := range list {
				switch item := item.(type) {
				case *Group:
					if !search(item.Items) {
						return false
					}
				case *Use:
					if seen[item.Form] {
						continue
					}
					seen[item.Form] = true
					if !yield(item.Form) || !search(item.Form.Items) {
						return false
					}
				}
			}
			return true
		}
		for _, list := range lists {
			if !search(list) {
				return
			}
		}
	}
}

// All yields the items of a list in the order in which they are drawn, each with
// the matrix from its coordinates to the list's. A group or a use comes before
// what is in it. It enters only the forms for which enter, if not nil, is true.
func (l List) All(enter func(*Form) bool) iter.Seq2[Item, Matrix] {
	return func(yield func(Item, Matrix) bool) { l.walk(Identity, enter, yield) }
}

func (l List) walk(m Matrix, enter func(*Form) bool, yield func(Item, Matrix) bool) bool {
	for _, item := range l {
		more := yield(item, m)
		switch item := item.(type) {
		case *Group:
			more = more && item.Items.walk(item.Matrix.Then(m), enter, yield)
		case *Use:
			if more && (enter == nil || enter(item.Form)) {
				more = item.Form.Items.walk(item.Matrix.Then(m), enter, yield)
			}
		}
		if !more {
			return false
		}
	}
	return true
}
