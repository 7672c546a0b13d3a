// One picture of 4 x 2 pixels in three formats. Its left half is (200, 40, 40), and its right half (40, 40, 200).
#pragma once

#include <upright/data/base64.hpp>
#include <vector>

namespace upright::testing {

/// A GIF, a BMP and a JPEG file.
inline std::vector<std::string> sample_pictures() {
    std::vector<std::string> files{
        std::string(
            "R0lGODlhBAACAPEAAMgoKCgoyP///wAAACH5BAAAAAAAIf8LSW1hZ2VNYWdpY2sNZ2FtbWE9MC40NTQ1NQAsAAAAAAQAAgAAAgQE"
            "EoYFADs="),
        std::string(
            "Qk1OAAAAAAAAADYAAAAoAAAABAAAAAIAAAABABgAAAAAABgAAAAAAAAAAAAAAAAAAAAAAAAAKCjIKCjIyCgoyCgoKCjIKCjIyCgo"
            "yCgo"),
        std::string(
            "/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAEBAQEBAQEBAQEBAQEBAQIBAQEBAQIBAQECAgICAgICAgIDAwQDAwMDAwICAwQDAwQE"
            "BAQEAgMFBQQEBQQEBAT/2wBDAQEBAQEBAQIBAQIEAwIDBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQE"
            "BAQEBAQEBAT/wAARCAACAAQDAREAAhEBAxEB/8QAFAABAAAAAAAAAAAAAAAAAAAACf/EABoQAAAHAAAAAAAAAAAAAAAAAAAEBQc2"
            "hLT/xAAVAQEBAAAAAAAAAAAAAAAAAAAHCf/EABwRAAAGAwAAAAAAAAAAAAAAAAAEBgg4tQmEhf/aAAwDAQACEQMRAD8AAtzZwt1s"
            "ZcWqx2w5R/QtTwUn3SsVWjWkx//Z")};
    for (std::string& file : files) file = decode_base64(file).value_or("");
    return files;
}

}  // namespace upright::testing
