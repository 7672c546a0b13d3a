<?xml version="1.0"?>
<!-- Debris Field: wreckage that breaks, and breaks again. -->
<bulletml>
  <action label="top">
    <repeat><times>9999</times><action>
      <fire><direction type="absolute">130+$rand*100</direction><speed>1.3</speed><bullet label="globe-red"><action>
        <wait>50</wait>
        <fire><direction type="absolute">$rand*360</direction><speed>0</speed><bullet label="ghost"><action>
          <vanish/>
        </action></bullet></fire>
        <repeat><times>3</times><action>
          <fire><direction type="sequence">360/(3)</direction><speed>1</speed><bullet label="orb-red"><action>
            <wait>44</wait>
            <fire><direction type="absolute">$rand*360</direction><speed>0</speed><bullet label="ghost"><action>
              <vanish/>
            </action></bullet></fire>
            <repeat><times>3+4*$rank</times><action>
              <fire><direction type="sequence">360/(3+4*$rank)</direction><speed>1</speed><bullet label="pellet-gold"/></fire>
            </action></repeat>
            <vanish/>
          </action></bullet></fire>
        </action></repeat>
        <vanish/>
      </action></bullet></fire>
      <wait>44-16*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
