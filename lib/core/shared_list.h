#pragma once

#include <memory>
#include <vector>

namespace ghostrun {

// A list that its copies share, until one of them is edited.
template <class T>
class SharedList {
 public:
  [[nodiscard]] const T* begin() const { return items_ ? items_->data() : nullptr; }
  [[nodiscard]] const T* end() const { return begin() + size(); }
  [[nodiscard]] std::size_t size() const { return items_ ? items_->size() : 0; }
  [[nodiscard]] bool empty() const { return size() == 0; }
  const T& operator[](std::size_t index) const { return (*items_)[index]; }

  // Valid until the list is next copied.
  std::vector<T>& edit() {
    if (items_.use_count() != 1) items_ = std::make_shared<std::vector<T>>(begin(), end());
    return *items_;
  }

 private:
  std::shared_ptr<std::vector<T>> items_;
};

}  // namespace ghostrun
