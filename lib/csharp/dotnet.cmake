# Builds the C# side, if there is an SDK, and puts it in the `scripts` module.
function(is_recent_sdk is_accepted program)
  file(REAL_PATH ${program} program)
  cmake_path(GET program PARENT_PATH root)
  file(GLOB sdks ${root}/sdk/[1-9][0-9].*)
  if(NOT sdks)
    set(${is_accepted} FALSE PARENT_SCOPE)
  endif()
endfunction()

option(GHOSTRUN_SCRIPTS "Run C# scripts, if a .NET SDK is found" ON)
if(GHOSTRUN_SCRIPTS)
  find_program(GHOSTRUN_DOTNET dotnet HINTS ENV DOTNET_ROOT PATHS /usr/share/dotnet /usr/lib/dotnet /usr/local/share/dotnet $ENV{HOME}/.dotnet
               VALIDATOR is_recent_sdk DOC "The dotnet of an SDK of version 10 or later")
endif()

set(dotnet_root "")
if(GHOSTRUN_SCRIPTS AND GHOSTRUN_DOTNET)
  file(REAL_PATH ${GHOSTRUN_DOTNET} dotnet)
  cmake_path(GET dotnet PARENT_PATH dotnet_root)
  set(artifacts ${CMAKE_CURRENT_BINARY_DIR}/csharp)
  set(engine ${artifacts}/bin/Engine/release/Ghostrun.Engine.dll)
  set(compiler ${artifacts}/bin/Compiler/release/Ghostrun.Compiler.dll)
  file(GLOB_RECURSE csharp CONFIGURE_DEPENDS csharp/*.cs csharp/*.csproj csharp/*.props)
  add_custom_command(
    OUTPUT ${engine} ${compiler} DEPENDS ${csharp} VERBATIM COMMENT "Building the C# engine and compiler"
    COMMAND ${CMAKE_COMMAND} -E env DOTNET_CLI_HOME=${artifacts} DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1
            DOTNET_GENERATE_ASPNET_CERTIFICATE=false DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
            ${dotnet} build ${CMAKE_CURRENT_LIST_DIR}/Scripting.slnx --configuration Release --artifacts-path ${artifacts}
            --disable-build-servers --verbosity quiet -consoleLoggerParameters:NoSummary
            -property:TreatWarningsAsErrors=$<IF:$<BOOL:${GHOSTRUN_WERROR}>,true,false>
    COMMAND ${CMAKE_COMMAND} -E touch ${engine} ${compiler})
elseif(GHOSTRUN_SCRIPTS)
  message(NOTICE "ghostrun: C# scripts are left out. To get them, install the .NET 10 SDK or set DOTNET_ROOT, and build again.")
endif()
ghostrun_embed(ghostrun_scripts engine_assembly ${engine})
ghostrun_embed(ghostrun_scripts compiler_assembly ${compiler})
if(CMAKE_CROSSCOMPILING)
  set(dotnet_root "")
endif()
set_property(SOURCE scripts/dotnet.cpp PROPERTY COMPILE_DEFINITIONS GHOSTRUN_DOTNET_ROOT="${dotnet_root}")
