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
					if !seen[item.Form] {
						if seen[item.Form] = true; !yield(item.Form) || !search(item.Form.Items) {
							return false
						}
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
