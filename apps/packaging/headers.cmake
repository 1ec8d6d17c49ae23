# The public headers. A release promises to keep each of them, so one is listed only if a user of the
# libraries needs it, or if another that is listed includes it.

function(warcast_install_headers source destination)
  # tests/api builds against these alone.
  foreach(header IN LISTS ARGN)
    set_property(GLOBAL APPEND PROPERTY WARCAST_PUBLIC_HEADERS
      ${PROJECT_SOURCE_DIR}/${source}/${header} warcast/${destination}/${header})
  endforeach()
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/${source}/)
  install(FILES ${ARGN} DESTINATION include/warcast/${destination})
endfunction()

warcast_install_headers(core/sdk sdk
  base.h game.h host.h listener.h plugin.h race.h
  facts.hpp game.hpp hook_check.hpp listener.hpp message.hpp plugin.hpp race.hpp session.hpp warrior.hpp)

if(WIN32)
  return()  # the libraries are installed on Linux alone
endif()

warcast_install_headers(core/base base error.hpp file.hpp limits.hpp log.hpp memory.hpp message.hpp pacer.hpp progress.hpp version.hpp)
warcast_install_headers(core/graph graph digraph.hpp dijkstra.hpp graph.hpp)
warcast_install_headers(core/plugin plugin dice.hpp game.hpp library.hpp race.hpp roster.hpp setting.hpp)
warcast_install_headers(core/army army army.hpp combatant.hpp lineup.hpp unit.hpp)
warcast_install_headers(core/events events bus.hpp describe.hpp event.hpp json.hpp)
warcast_install_headers(core/game game play.hpp summary.hpp)
warcast_install_headers(core/battle battle battle.hpp meter.hpp skirmish.hpp)
warcast_install_headers(core/map map fault.hpp map.hpp names.hpp reader.hpp world.hpp)
warcast_install_headers(core/campaign campaign march.hpp route.hpp rules.hpp)
warcast_install_headers(core/odds odds odds.hpp)
warcast_install_headers(core/planner planner plan.hpp)

warcast_install_headers(db db cursor.hpp event_log.hpp record.hpp recorder.hpp run.hpp stats.hpp verify.hpp)
