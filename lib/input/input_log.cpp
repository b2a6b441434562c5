#include "input/input_log.h"

#include <fmt/format.h>

#include "files/read_file.h"
#include "input/device_logs.h"
#include "input/table_log.h"

namespace ghostrun {

InputLog parse_input_log(std::string bytes, const std::string& path, double tick_rate, const InputNames& names,
                         const ItemSink& sink) {
  const std::string extension = extension_of(path);
  // InputVCR saves its JSON as .txt, and so does a spreadsheet its table with tabs.
  if (extension == ".json" || extension == ".txt") bytes = text_of(std::move(bytes), path);
  const std::size_t start = bytes.find_first_not_of(" \t\r\n");
  const bool is_json = extension == ".json" || (start != std::string::npos && bytes[start] == '{');
  if (extension == ".csv" || extension == ".tsv" || (extension == ".txt" && !is_json))
    return read_table_log(Table::from_csv(std::move(bytes), path), tick_rate, names, sink);
  if (extension == ".jsonl" || extension == ".ndjson")
    return read_table_log(Table::from_json_lines(std::move(bytes), path), tick_rate, names, sink);
  InputLog log;
  if (extension == ".inputtrace") {
    log.controls = parse_input_trace(bytes, path, log.warnings);
  } else if (extension == ".ltm") {
    log.controls = parse_tas_movie(bytes, path, log.warnings);
  } else if (extension == ".json" || extension == ".txt") {
    log.controls = parse_input_vcr(bytes, path);
  } else {
    throw InputError({path}, fmt::format("'{}' is not a kind of input log that can be read", extension),
                     "use .csv, .jsonl, .inputtrace, .ltm, or InputVCR's .json or .txt");
  }
  log.seconds = log.controls.end();
  return log;
}

InputLog read_input_log(const std::string& path, double tick_rate, const InputNames& names, const ItemSink& sink) {
  return parse_input_log(read_bytes(path), path, tick_rate, names, sink);
}

}  // namespace ghostrun
